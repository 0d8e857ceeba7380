package dev.pnorm.index;

/** A list of ints from 0 to a known greatest, each in as few bits as that one needs. */
final class PackedInts {
    /** Has a spare at the end, since every access touches two longs rather than branch. */
    private final long[] longs;

    private final int width;
    private int size;

    PackedInts(int capacity, int greatest) {
        width = Integer.SIZE - Integer.numberOfLeadingZeros(greatest);
        longs = new long[(int) ((long) capacity * width / Long.SIZE) + 2];
    }

    int size() {
        return size;
    }

    int get(int index) {
        long bit = (long) index * width;
        int at = (int) (bit >>> 6);
        return (int) ((longs[at] >>> bit) | (longs[at + 1] << 1 << ~bit)) & ((1 << width) - 1);
    }

    /** Adds the first {@code count} values. The long that is being filled stays in a register. */
    void addAll(int[] values, int count) {
        long bit = (long) size * width;
        long filling = longs[(int) (bit >>> 6)];
        for (int i = 0; i < count; i++, bit += width) {
            filling |= (long) values[i] << bit;
            longs[(int) (bit >>> 6)] = filling;
            long notFull = ((bit & 63) + width - Long.SIZE) >> 63;
            filling = (filling & notFull) | ((long) values[i] >>> 1 >>> ~bit);
        }
        longs[(int) (bit >>> 6)] = filling;
        size += count;
    }

    void add(int value) {
        long bit = (long) size++ * width;
        int at = (int) (bit >>> 6);
        longs[at] |= (long) value << bit;
        longs[at + 1] = (long) value >>> 1 >>> ~bit;
    }
}
