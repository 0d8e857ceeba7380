package dev.pnorm.column;

import dev.pnorm.eval.Tile;
import dev.pnorm.kernel.Kernels;

/**
 * A column's greatest weight in each block, rounded up to one of 255 steps so that it takes a byte. The top step is the
 * column's own maximum exactly, which is what lets a search skip ties.
 */
final class BlockMaxima {
    private static final int TOP_CODE = 255;

    /** Laid out for {@link Kernels#unpack}. */
    private final int[] codes;

    private final float max;
    private final float step;

    BlockMaxima(Column column, int documents) {
        max = column.max();
        step = Math.nextUp(max / TOP_CODE);
        codes = new int[Bits.words(Blocks.count(documents)) * Kernels.MAX_WIDTH];
        column.forEach((document, weight) -> raise(document >>> Blocks.SHIFT, weight));
    }

    private void raise(int block, float weight) {
        int code = (int) (weight / step);
        // The quotient may be one short. Floats that are not negative order as their bits do, which needs no branch.
        code += (Float.floatToRawIntBits(code * step) - Float.floatToRawIntBits(weight)) >>> 31;
        int rise = code - ((codes[indexOf(block)] >>> shiftOf(block)) & TOP_CODE);
        codes[indexOf(block)] += (rise & ~(rise >> 31)) << shiftOf(block);
    }

    /** With fewer postings, reading them is about as quick as reading the maxima, which would take over 8 bytes each. */
    static boolean arePaidForBy(int postings, int documents) {
        return postings >= Math.max(Long.SIZE, documents / 256);
    }

    void load(int firstBlock, int blocks, Kernels kernels, float factor, Tile tile) {
        kernels.unpack(codes, indexOf(firstBlock), step, max, tile.values(), blocks);
        tile.filled(factor);
    }

    /** Returns the bits of those blocks of a word in which some document has the term. */
    long occupied(int word) {
        // The two blocks of a word have the same byte of neighbouring ints.
        int block = 2 * word;
        int index = indexOf(block);
        long low = -(long) ((codes[index] >>> shiftOf(block)) & TOP_CODE) >> 63;
        long high = -(long) ((codes[index + 1] >>> shiftOf(block)) & TOP_CODE) >> 63;
        return (low >>> Integer.SIZE) | (high << Integer.SIZE);
    }

    private static int indexOf(int block) {
        return ((block >>> 2) & -Kernels.MAX_WIDTH) | (block & (Kernels.MAX_WIDTH - 1));
    }

    private static int shiftOf(int block) {
        return ((block & (Long.SIZE - 1)) / Kernels.MAX_WIDTH) * Byte.SIZE;
    }
}
