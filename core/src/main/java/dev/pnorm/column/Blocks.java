package dev.pnorm.column;

/** The runs of 32 documents for which a column gives maxima. Half as many would double the maxima's memory. */
public final class Blocks {
    public static final int SHIFT = 5;
    public static final int SIZE = 1 << SHIFT;

    /** Maxima are read from a multiple of 64 blocks, so a range to be searched begins at a multiple of this. */
    public static final int ALIGNMENT = Long.SIZE * SIZE;

    private Blocks() {}

    /** Returns how many blocks hold that many documents. */
    public static int count(int documents) {
        return (documents + SIZE - 1) >>> SHIFT;
    }
}
