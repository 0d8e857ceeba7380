package dev.pnorm.column;

import dev.pnorm.eval.Evaluator;
import dev.pnorm.eval.Tile;
import dev.pnorm.kernel.Kernels;
import java.util.Arrays;

/** One term's weights in one segment. A document either lacks the term or has a weight in (0, 1]. Immutable. */
public abstract sealed class Column permits SparseColumn, BitmapColumn {
    /** A bound covers a block of 32 documents. */
    public static final int BLOCK_SHIFT = 5;

    /** The most indexes that {@link #mark} asks the kernels for at a time. */
    static final int SELECTED = Evaluator.MAX_LANES;

    public static final Column EMPTY = new SparseColumn(new int[0], new float[0], 0, 0, 0);

    /** Receives postings. */
    @FunctionalInterface
    public interface Sink {
        void posting(int document, float weight);
    }

    /** Wraps the first {@code count} of some ascending documents and their weights, without copying them. */
    public static Column of(int[] documents, float[] weights, int count) {
        return new SparseColumn(documents, weights, 0, count, max(weights, 0, count));
    }

    /** Returns the bits of a block within its word. */
    public static long blockMask(int block) {
        return (-1L >>> (Long.SIZE - (1 << BLOCK_SHIFT))) << (block << BLOCK_SHIFT);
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
    public abstract void load(Batch batch, Cursor cursor, float factor, Tile tile);

    /** Puts the greatest weight of each of {@code blocks} blocks in the tile. */
    public abstract void loadMaxima(int firstBlock, int blocks, Cursor cursor, float factor, Tile tile);

    /** Sets the bits of {@code into} that are in {@code among} and have the term. Both go by the batch's entries. */
    public abstract void addPresent(Batch batch, Cursor cursor, long[] among, long[] into);

    /**
     * Marks the documents whose weight is above the cutoff, and perhaps more that have the term.
     *
     * @param from the first document, at the start of a word
     * @param to the end of the segment, or the start of a word
     * @param indexes scratch space
     */
    public abstract void mark(
            int from, int to, float cutoff, Cursor cursor, Marks marks, Kernels kernels, int[] indexes);

    /** Returns a column with the same documents, all of weight 1. */
    public Column binary() {
        int[] documents = new int[postings()];
        int[] count = {0};
        forEach((document, weight) -> documents[count[0]++] = document);
        float[] ones = new float[documents.length];
        Arrays.fill(ones, 1);
        return of(documents, ones, documents.length);
    }

    static float max(float[] weights, int from, int to) {
        // Floats that are not negative order like their bits, and the integer maximum is much the faster.
        int max = 0;
        for (int i = from; i < to; i++) {
            max = Math.max(max, Float.floatToRawIntBits(weights[i]));
        }
        return Float.intBitsToFloat(max);
    }

    /** Estimates from an even sample what share of the values is above the cutoff. */
    static float shareAbove(float[] values, int from, int to, float cutoff) {
        int stride = Math.max(1, (to - from) / 32);
        int sampled = 1;
        int above = 1;
        for (int i = from; i < to; i += stride) {
            sampled++;
            above += values[i] > cutoff ? 1 : 0;
        }
        return (float) above / sampled;
    }
}
