package dev.pnorm.index;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * Where words stand, in five bytes each: the offset, and the <i>ranges</i> of the words before and after it. The sorted
 * vocabulary is cut into 16 ranges, so a term's forms, or a prefix's words, nearly always share one. A phrase thereby
 * rejects most places of its rarest word in a sequential scan, where reading the text would miss the cache at each.
 */
public final class Occurrences {
    /** Has the bit of every range. */
    public static final int ANY_RANGE = 0xFFFF;

    static final int BYTES = 5;

    /** The most that fit in an array. */
    static final int MAX = (Integer.MAX_VALUE - 16) / BYTES;

    private static final int RANGE_BITS = 4;
    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, LITTLE_ENDIAN);

    private final byte[] records;
    private final long scale;

    Occurrences(int size, int words) {
        records = new byte[Math.multiplyExact(size, BYTES)];
        scale = (1L << (Integer.SIZE + RANGE_BITS)) / (words + 1L);
    }

    /** Returns the range, from 0 to 15, of a word or a boundary. It never falls as words rise. */
    public int rangeOf(int word) {
        return (int) (((word + 1) * scale) >>> Integer.SIZE);
    }

    public int offset(int occurrence) {
        return (int) INT.get(records, occurrence * BYTES);
    }

    /**
     * Appends the offsets of those of some occurrences whose neighbours are in the ranges whose bits are given.
     *
     * @return the new length of the list, which must have room for them all
     */
    public int select(int from, int to, int before, int after, int[] offsets, int length) {
        int end = length;
        for (int occurrence = from; occurrence < to; occurrence++) {
            int ranges = records[occurrence * BYTES + Integer.BYTES];
            offsets[end] = offset(occurrence);
            end += (before >>> ((ranges >> RANGE_BITS) & 15)) & (after >>> (ranges & 15)) & 1;
        }
        return end;
    }

    /** Returns the first of some ascending occurrences that is at or after an offset, or {@code to}. */
    int firstAtOrAfter(int offset, int from, int to) {
        int low = from;
        for (int high = to; low < high; ) {
            int middle = (low + high) >>> 1;
            if (offset(middle) < offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    void set(int occurrence, int offset, int wordBefore, int wordAfter) {
        INT.set(records, occurrence * BYTES, offset);
        records[occurrence * BYTES + Integer.BYTES] = (byte) ((rangeOf(wordBefore) << RANGE_BITS) | rangeOf(wordAfter));
    }
}
