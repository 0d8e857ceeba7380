package dev.pnorm.column;

import java.util.ArrayList;
import java.util.List;

/** Lays out columns whose lengths are known, so that each posting is written once, to its final place. */
public final class ColumnsWriter {
    private final int segmentSize;
    private final int[] starts;
    /** Where a rare term's next posting goes. For a common term, -1 minus its index in {@link #common}. */
    private final int[] next;

    private final int[] documents;
    private final float[] weights;
    private final List<Common> common = new ArrayList<>();

    /** Makes room for {@code postings[term]} postings of each term, in a segment of that many documents. */
    public ColumnsWriter(int[] postings, int segmentSize) {
        this.segmentSize = segmentSize;
        starts = new int[postings.length + 1];
        next = new int[postings.length];
        for (int term = 0; term < postings.length; term++) {
            boolean rare = !BitmapColumn.suits(postings[term], segmentSize);
            next[term] = rare ? starts[term] : -1 - common.size();
            starts[term + 1] = Math.addExact(starts[term], rare ? postings[term] : 0);
            if (!rare) {
                common.add(new Common(postings[term], segmentSize));
            }
        }
        documents = new int[starts[postings.length]];
        weights = new float[documents.length];
    }

    /** Adds a posting. Terms may come in any order, but each term's documents ascend. */
    public void add(int term, int document, float weight) {
        int at = next[term];
        if (at < 0) {
            common.get(-1 - at).add(document, weight);
        } else {
            documents[at] = document;
            weights[at] = weight;
            next[term] = at + 1;
        }
    }

    public Columns finish() {
        float[] maxima = new float[next.length];
        for (int term = 0; term < maxima.length; term++) {
            maxima[term] = next[term] < 0 ? next[term] : Column.max(weights, starts[term], starts[term + 1]);
        }
        BitmapColumn[] bitmaps = common.stream()
                .map(column -> new BitmapColumn(column.bits, column.weights, segmentSize))
                .toArray(BitmapColumn[]::new);
        return new Columns(starts, documents, weights, maxima, bitmaps);
    }

    private static final class Common {
        final long[] bits;
        final float[] weights;
        final boolean dense;
        int count;

        Common(int postings, int segmentSize) {
            bits = new long[Bits.words(segmentSize)];
            weights = new float[BitmapColumn.weightsLength(postings, segmentSize)];
            dense = BitmapColumn.isDense(postings, segmentSize);
        }

        void add(int document, float weight) {
            bits[document >>> Bits.WORD_SHIFT] |= 1L << document;
            weights[dense ? document : count++] = weight;
        }
    }
}
