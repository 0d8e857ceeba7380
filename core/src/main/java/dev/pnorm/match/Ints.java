package dev.pnorm.match;

import java.util.Arrays;

/** A list of ints that are not negative, whose array is open to tight loops. */
final class Ints {
    private static final int DIGIT_BITS = 11;
    private static final int DIGITS = 1 << DIGIT_BITS;

    int[] values = new int[16];
    int size;

    void add(int value) {
        reserve(1)[size++] = value;
    }

    /** Returns the array, with room for that many more values. */
    int[] reserve(int more) {
        if (values.length - size < more) {
            values = Arrays.copyOf(values, Math.max(size + more, 2 * size));
        }
        return values;
    }

    /** Sorts the values and drops repeats. */
    Ints sortDistinct(Pacer pacer) {
        if (ascends(pacer)) {
            return this;
        }
        if (size <= DIGITS) {
            pacer.spend(4 * size);
            Arrays.sort(values, 0, size);
        } else {
            radixSort(pacer);
        }
        int kept = Math.min(size, 1);
        for (int i = 1; i < size; ) {
            for (int end = pacer.stretch(i, size); i < end; i++) {
                if (values[i] != values[kept - 1]) {
                    values[kept++] = values[i];
                }
            }
        }
        size = kept;
        return this;
    }

    private boolean ascends(Pacer pacer) {
        for (int i = 1; i < size; ) {
            for (int end = pacer.stretch(i, size); i < end; i++) {
                if (values[i - 1] >= values[i]) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The library's sort of millions of values would take several times as long, and could not be cancelled. */
    private void radixSort(Pacer pacer) {
        int[] sorted = new int[size];
        for (int shift = 0; shift < Integer.SIZE; shift += DIGIT_BITS) {
            int[] next = new int[DIGITS + 1];
            for (int i = 0; i < size; ) {
                for (int end = pacer.stretch(i, size); i < end; i++) {
                    next[(values[i] >>> shift & (DIGITS - 1)) + 1]++;
                }
            }
            for (int digit = 0; digit < DIGITS; digit++) {
                next[digit + 1] += next[digit];
            }
            for (int i = 0; i < size; ) {
                for (int end = pacer.stretch(i, size); i < end; i++) {
                    sorted[next[values[i] >>> shift & (DIGITS - 1)]++] = values[i];
                }
            }
            int[] spare = values;
            values = sorted;
            sorted = spare;
        }
    }
}
