package dev.pnorm.column;

/** The two sizes of block for which a column gives maxima. */
public enum Grain {
    /** 256 documents: few enough blocks to bound them all in a microsecond or two a term, and enough for short queries. */
    COARSE(8),

    /** 32 documents. The more terms a query has, the less likely one document has all that its block has. */
    FINE(5);

    /** Maxima are read from a multiple of 64 blocks, and so a range to be searched begins at a multiple of this. */
    public static final int ALIGNMENT = Long.SIZE << 8;

    public final int shift;

    Grain(int shift) {
        this.shift = shift;
    }

    /** Returns how many blocks hold that many documents. */
    public int blocks(int documents) {
        return (documents + (1 << shift) - 1) >>> shift;
    }
}
