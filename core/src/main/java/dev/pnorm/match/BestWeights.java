package dev.pnorm.match;

import dev.pnorm.column.Column;
import dev.pnorm.column.Columns;

/**
 * Joins columns of one segment into one, which has each document's greatest weight. One of them is usually far longer
 * than the rest together, so those are sorted first, and it is only passed over once.
 */
public final class BestWeights {
    private final int segmentSize;
    private final Pacer pacer;
    private final Column.Sink sink = this::add;

    private Column longest = Column.EMPTY;
    private final Ints documents = new Ints();
    /** The bits of positive floats are in the same order as the floats. */
    private final Ints weightBits = new Ints();

    public BestWeights(int segmentSize, Pacer pacer) {
        this.segmentSize = segmentSize;
        this.pacer = pacer;
    }

    /** Adds a term's column. */
    public void add(Columns columns, int term) {
        if (columns.postings(term) > longest.postings()) {
            add(columns.get(term));
        } else {
            columns.forEach(term, sink);
        }
    }

    void add(Column column) {
        Column shorter = column.postings() > longest.postings() ? longest : column;
        longest = column.postings() > longest.postings() ? column : longest;
        documents.reserve(shorter.postings());
        weightBits.reserve(shorter.postings());
        shorter.forEach(sink);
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
        int[] distinct = DocumentSet.rank(documents, segmentSize, pacer);
        float[] best = new float[distinct.length];
        for (int i = 0; i < documents.size; ) {
            for (int end = pacer.stretch(i, documents.size); i < end; i++) {
                int rank = documents.values[i];
                best[rank] = Float.intBitsToFloat(Math.max(Float.floatToRawIntBits(best[rank]), weightBits.values[i]));
            }
        }
        Merger merger = new Merger(distinct, best);
        longest.forEach(merger);
        merger.addRestBefore(segmentSize);
        return Column.of(merger.merged, merger.weights, merger.size);
    }

    /** Takes the longest column's postings, and puts the rest between them. */
    private final class Merger implements Column.Sink {
        private final int[] rest;
        private final float[] restWeights;
        private int taken;
        private int next;

        final int[] merged;
        final float[] weights;
        int size;

        Merger(int[] rest, float[] restWeights) {
            this.rest = rest;
            this.restWeights = restWeights;
            next = rest[0];
            merged = new int[Math.min(segmentSize, rest.length + longest.postings())];
            weights = new float[merged.length];
        }

        @Override
        public void posting(int document, float weight) {
            float best = weight;
            if (next <= document) {
                addRestBefore(document);
                best = next == document ? Math.max(weight, take()) : weight;
            }
            append(document, best);
        }

        void addRestBefore(int document) {
            while (next < document) {
                append(next, take());
            }
        }

        private float take() {
            next = ++taken < rest.length ? rest[taken] : Integer.MAX_VALUE;
            return restWeights[taken - 1];
        }

        private void append(int document, float weight) {
            merged[size] = document;
            weights[size++] = weight;
            if (size % Pacer.STEPS == 0) {
                pacer.spend(Pacer.STEPS);
            }
        }
    }
}
