package dev.pnorm.column;

import dev.pnorm.eval.Tile;
import dev.pnorm.kernel.Kernels;
import org.jspecify.annotations.Nullable;

/** One term's weights in one segment. A document either lacks the term or has a weight in (0, 1]. Immutable. */
public abstract sealed class Column permits SparseColumn, BitmapColumn, BinaryColumn {
    public static final Column EMPTY = of(new int[0], new float[0], 0);

    /** Receives postings. */
    @FunctionalInterface
    public interface Sink {
        void posting(int document, float weight);
    }

    /** Makes a column of the first {@code count} of some ascending documents and their weights. It keeps the weights. */
    public static Column of(int[] documents, float[] weights, int count) {
        int extent = count == 0 ? 0 : documents[count - 1] + 1;
        ColumnWriter writer = new ColumnWriter(new char[count], weights, 0, count, extent, false);
        for (int i = 0; i < count; i++) {
            writer.add(documents[i], weights[i]);
        }
        return writer.finish(false);
    }

    /** Returns the number of documents that have the term. */
    public abstract int postings();

    /** Returns the greatest weight, or 0 if there is none. */
    public abstract float max();

    /** Returns a weight that no document of the segment is below. */
    public abstract float floor();

    /** Returns whether block maxima are stored, so that {@link #loadMaxima} need not read the postings. */
    public abstract boolean storesMaxima();

    /** Returns a document's weight, or 0. */
    public abstract float weight(int document);

    /** Passes on every posting, in order. */
    public abstract void forEach(Sink sink);

    /** Counts the postings whose documents are in a set of the segment's documents. */
    public abstract int countIn(long[] documents);

    /** Estimates the number of postings that {@link #mark} finds for a cutoff. */
    public abstract int estimateAbove(float cutoff);

    /** Puts the weights of the batch's lanes in the tile. */
    public abstract void load(Batch batch, float factor, Tile tile);

    /** Puts in the tile a weight for each of {@code blocks} blocks that none of its documents exceeds. */
    public abstract void loadMaxima(int firstBlock, int blocks, Kernels kernels, float factor, Tile tile);

    /** Sets the bits of {@code into} that are in {@code among} and have the term. Both go by the batch's entries. */
    public abstract void addPresent(Batch batch, long[] among, long[] into);

    /**
     * Marks the documents whose weight is above the cutoff. The range begins at the start of a word, and ends at one or
     * with the segment.
     */
    public abstract void mark(int from, int to, float cutoff, Kernels kernels, Marks marks);

    /** Marks the documents of such a range that are in a set, and returns their number. */
    public abstract int markIn(int from, int to, long[] set, Marks marks);

    /** Adds the documents of such a range to a set. */
    public abstract void addTo(int from, int to, long[] set);

    /** Returns the documents as a set, which must not be changed, if the column holds them in that form. */
    public long @Nullable [] bits() {
        return null;
    }

    /** Returns a column with the same documents, all of weight 1. */
    public Column binary() {
        return new BinaryColumn(this);
    }

    static float max(float[] weights, int from, int to) {
        // Floats that are not negative order like their bits, and the integer maximum is much the faster.
        int max = 0;
        for (int i = from; i < to; i++) {
            max = Math.max(max, Float.floatToRawIntBits(weights[i]));
        }
        return Float.intBitsToFloat(max);
    }

    /** Reads the weights of some postings, or 0 for a negative one. A loop this short has many cache misses in flight. */
    static void gather(float[] weights, int[] postings, float[] out, int count) {
        for (int i = 0; i < count; i++) {
            // A miss reads the first weight and discards it, which costs neither a branch nor a trip to memory.
            int hit = ~postings[i] >> 31;
            out[i] = Float.intBitsToFloat(Float.floatToRawIntBits(weights[postings[i] & hit]) & hit);
        }
    }

    /** Estimates what share of the values is above the cutoff, from a sample that lies in a few cache lines. */
    static float shareAbove(float[] values, int from, int to, float cutoff) {
        if (cutoff == 0) {
            return 1;
        }
        int sampled = Math.min(to - from, 48);
        int above = 0;
        for (int i = (from + to - sampled) >>> 1, end = i + sampled; i < end; i++) {
            above += (Float.floatToRawIntBits(cutoff) - Float.floatToRawIntBits(values[i])) >>> 31;
        }
        return (above + 1f) / (sampled + 1);
    }
}
