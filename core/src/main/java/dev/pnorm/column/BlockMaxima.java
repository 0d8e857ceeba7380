package dev.pnorm.column;

import dev.pnorm.eval.Tile;
import dev.pnorm.kernel.Kernels;

/**
 * A column's greatest weight in each block, at both grains, rounded up to one of 255 steps so that it takes a byte. The
 * top step is the column's own maximum exactly, which is what lets a search skip ties.
 */
final class BlockMaxima {
    private static final int TOP_CODE = 255;

    private final int[] coarse;
    private final int[] fine;
    private final float max;
    private final float step;

    BlockMaxima(Column column, int documents) {
        // The bits of the exact maxima. Floats that are not negative order as their bits do.
        int[] exact = new int[Grain.FINE.blocks(documents)];
        column.forEach((document, weight) -> {
            int block = document >>> Grain.FINE.shift;
            exact[block] = Math.max(exact[block], Float.floatToRawIntBits(weight));
        });
        max = column.max();
        step = Math.nextUp(max / TOP_CODE);
        coarse = packedFor(Grain.COARSE.blocks(documents));
        fine = packedFor(exact.length);
        int perCoarse = 1 << (Grain.COARSE.shift - Grain.FINE.shift);
        for (int first = 0; first < exact.length; first += perCoarse) {
            int greatest = 0;
            for (int block = first; block < Math.min(exact.length, first + perCoarse); block++) {
                int code = encode(Float.intBitsToFloat(exact[block]));
                put(fine, block, code);
                greatest = Math.max(greatest, code);
            }
            put(coarse, first / perCoarse, greatest);
        }
    }

    /** With fewer postings, reading them is about as quick as reading the maxima, which would take over 9 bytes each. */
    static boolean arePaidForBy(int postings, int documents) {
        return postings >= Math.max(Long.SIZE, documents / 256);
    }

    void load(Grain grain, int firstBlock, int blocks, Kernels kernels, float factor, Tile tile) {
        kernels.unpack(grain == Grain.FINE ? fine : coarse, firstBlock / 4, step, max, tile.values(), blocks);
        tile.filled(factor);
    }

    private int encode(float weight) {
        int code = (int) (weight / step);
        // The quotient may be one short, or 0 by underflow. A float that is not negative is less if its bits are.
        return code + ((Float.floatToRawIntBits(code * step) - Float.floatToRawIntBits(weight)) >>> 31);
    }

    private static int[] packedFor(int blocks) {
        return new int[Bits.words(blocks) * Kernels.MAX_WIDTH];
    }

    /** The layout is that of {@link Kernels#unpack}. */
    private static void put(int[] packed, int block, int code) {
        int place = block % Long.SIZE;
        packed[(block - place) / 4 + place % Kernels.MAX_WIDTH] |= code << (place / Kernels.MAX_WIDTH * Byte.SIZE);
    }
}
