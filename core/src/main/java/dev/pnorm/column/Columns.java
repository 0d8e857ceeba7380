package dev.pnorm.column;

/** The columns of a segment's terms, by term number. Rare terms share two arrays and have no objects of their own. */
public final class Columns {
    private final int[] starts;
    private final int[] documents;
    private final float[] weights;
    /** A rare term's greatest weight. For a common term, -1 minus its index in {@link #common}. */
    private final float[] maxima;

    private final BitmapColumn[] common;

    Columns(int[] starts, int[] documents, float[] weights, float[] maxima, BitmapColumn[] common) {
        this.starts = starts;
        this.documents = documents;
        this.weights = weights;
        this.maxima = maxima;
        this.common = common;
    }

    /** Returns the number of terms. */
    public int size() {
        return maxima.length;
    }

    public Column get(int term) {
        float max = maxima[term];
        return max < 0
                ? common[(int) (-1 - max)]
                : new SparseColumn(documents, weights, starts[term], starts[term + 1], max);
    }

    /** Returns the number of postings in all the columns. */
    public long postings() {
        long postings = documents.length;
        for (Column column : common) {
            postings += column.postings();
        }
        return postings;
    }
}
