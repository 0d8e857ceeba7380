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

    void add(int value) {
        long bit = (long) size++ * width;
        int at = (int) (bit >>> 6);
        longs[at] |= (long) value << bit;
        longs[at + 1] = (long) value >>> 1 >>> ~bit;
    }
}
