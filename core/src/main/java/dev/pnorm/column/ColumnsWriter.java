package dev.pnorm.column;

import java.util.ArrayList;
import java.util.List;

/** Lays out columns whose lengths are known, so that each posting is written once, to its final place. */
public final class ColumnsWriter {
    /** See {@link Columns}. */
    private final int[] places;

    private final int[] rareDocuments;
    private final float[] rareWeights;
    /** Where each rare term's next posting goes. */
    private final int[] next;

    private final List<ColumnWriter> writers = new ArrayList<>();

    /** Makes room for {@code postings[term]} postings of each term, in a segment of that many documents. */
    public ColumnsWriter(int[] postings, int segmentSize) {
        int rare = 0;
        int sparse = 0;
        int all = 0;
        for (int count : postings) {
            if (count < Columns.LEAST_POSTINGS) {
                rare = Math.addExact(rare, count);
            } else if (BitmapColumn.suits(count, segmentSize)) {
                all = Math.addExact(all, BitmapColumn.weightsLength(count, segmentSize));
            } else {
                all = Math.addExact(all, count);
                sparse += count;
            }
        }
        rareDocuments = new int[rare];
        rareWeights = new float[rare];
        places = new int[postings.length];
        next = new int[postings.length];
        layOut(postings, segmentSize, new char[sparse], new float[all]);
    }

    /** Sparse columns come first in the weights, so that one index serves for both halves of a pair. */
    private void layOut(int[] postings, int segmentSize, char[] lows, float[] weights) {
        int rare = 0;
        int sparse = 0;
        int bitmap = lows.length;
        for (int term = 0; term < postings.length; term++) {
            int count = postings[term];
            if (count < Columns.LEAST_POSTINGS) {
                places[term] = next[term] = rare;
                rare += count;
                continue;
            }
            places[term] = next[term] = ~writers.size();
            if (BitmapColumn.suits(count, segmentSize)) {
                writers.add(new ColumnWriter(lows, weights, bitmap, count, segmentSize, true));
                bitmap += BitmapColumn.weightsLength(count, segmentSize);
            } else {
                writers.add(new ColumnWriter(lows, weights, sparse, count, segmentSize, false));
                sparse += count;
            }
        }
    }

    /** Adds a posting. Terms may come in any order, but each term's documents ascend. */
    public void add(int term, int document, float weight) {
        int at = next[term];
        if (at < 0) {
            writers.get(~at).add(document, weight);
        } else {
            rareDocuments[at] = document;
            rareWeights[at] = weight;
            next[term] = at + 1;
        }
    }

    /** Adds the first {@code count} of some postings of one term. */
    public void addAll(int term, int[] documents, float[] weights, int count) {
        if (next[term] < 0) {
            writers.get(~next[term]).addAll(documents, weights, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            add(term, documents[i], weights[i]);
        }
    }

    public Columns finish() {
        byte[] lengths = new byte[places.length];
        for (int term = 0; term < places.length; term++) {
            lengths[term] = (byte) (next[term] - places[term]);
        }
        Column[] columns = writers.stream().map(writer -> writer.finish(true)).toArray(Column[]::new);
        return new Columns(places, lengths, rareDocuments, rareWeights, columns);
    }
}
