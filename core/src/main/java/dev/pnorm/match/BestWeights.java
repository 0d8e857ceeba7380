package dev.pnorm.match;

import dev.pnorm.column.Column;

/** Joins columns of one segment into one, which has each document's greatest weight. */
public final class BestWeights {
    private final int segmentSize;
    private final Pacer pacer;
    private final Ints documents = new Ints();
    /** The bits of positive floats are in the same order as the floats. */
    private final Ints weightBits = new Ints();

    /** The longest column so far. It is not copied until there is another. */
    private Column longest = Column.EMPTY;

    public BestWeights(int segmentSize, Pacer pacer) {
        this.segmentSize = segmentSize;
        this.pacer = pacer;
    }

    public void add(Column column) {
        Column shorter = column.postings() > longest.postings() ? longest : column;
        longest = column.postings() > longest.postings() ? column : longest;
        copy(shorter);
    }

    void add(int document, float weight) {
        documents.add(document);
        weightBits.add(Float.floatToRawIntBits(weight));
        pacer.spend(1);
    }

    public Column finish() {
        if (documents.size == 0) {
            return longest;
        }
        copy(longest);
        int[] distinct = DocumentSet.rank(documents, segmentSize, pacer);
        float[] best = new float[distinct.length];
        for (int i = 0; i < documents.size; ) {
            for (int end = pacer.stretch(i, documents.size); i < end; i++) {
                int rank = documents.values[i];
                best[rank] = Float.intBitsToFloat(Math.max(Float.floatToRawIntBits(best[rank]), weightBits.values[i]));
            }
        }
        return Column.of(distinct, best, distinct.length);
    }

    private void copy(Column column) {
        documents.reserve(column.postings());
        weightBits.reserve(column.postings());
        column.forEach(this::add);
    }
}
