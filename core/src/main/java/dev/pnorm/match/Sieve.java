package dev.pnorm.match;

import java.util.Collection;
import org.agrona.BitUtil;

/**
 * Drops most offsets that are far from all of some others, with no sorting and no branch. The text is cut into cells as
 * wide as the reach, and a small table has a bit for the cells around the others. Cells share bits, so a few far offsets
 * stay.
 */
final class Sieve {
    private static final int MAX_WORDS = 1 << 17;

    private final int shift;
    private final long[] bits;
    private final Pacer pacer;

    Sieve(Collection<Ints> others, int reach, Pacer pacer) {
        this.pacer = pacer;
        shift = Integer.SIZE - Integer.numberOfLeadingZeros(reach);
        long count = others.stream().mapToLong(offsets -> offsets.size).sum();
        bits = new long[BitUtil.findNextPositivePowerOfTwo((int) Math.min(count + 1, MAX_WORDS))];
        for (Ints offsets : others) {
            for (int i = 0; i < offsets.size; ) {
                for (int end = pacer.stretch(i, offsets.size); i < end; i++) {
                    set((offsets.values[i] - reach) >> shift);
                    set(offsets.values[i] >> shift);
                    set((offsets.values[i] + reach) >>> shift);
                }
            }
        }
    }

    /** Keeps every offset that is within reach of one of the others, and a few more. */
    void sift(Ints offsets) {
        int[] values = offsets.values;
        int kept = 0;
        for (int i = 0; i < offsets.size; ) {
            for (int end = pacer.stretch(i, offsets.size); i < end; i++) {
                int cell = values[i] >> shift;
                values[kept] = values[i];
                kept += (int) (bits[wordOf(cell)] >>> cell) & 1;
            }
        }
        offsets.size = kept;
    }

    private void set(int cell) {
        bits[wordOf(cell)] |= 1L << cell;
    }

    private int wordOf(int cell) {
        return (cell >>> 6) & (bits.length - 1);
    }
}
