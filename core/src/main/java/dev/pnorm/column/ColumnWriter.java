package dev.pnorm.column;

import org.jspecify.annotations.Nullable;

/** Fills one column, of a known length, in its place in the shared arrays. */
final class ColumnWriter {
    private final char[] lows;
    private final float[] weights;
    private final int start;
    private final int documents;
    private final int shift;
    private final boolean dense;
    /** A sparse column has a directory, which first counts each bucket's postings. A bitmap column has bits. */
    private final int[] directory;

    private final long @Nullable [] bits;
    private int next;

    /** Only a sparse column writes to {@code lows}, so only for one need it reach as far as {@code weights}. */
    ColumnWriter(char[] lows, float[] weights, int start, int postings, int documents, boolean bitmap) {
        this.lows = lows;
        this.weights = weights;
        this.start = start;
        this.documents = documents;
        next = start;
        shift = DocumentList.bucketShift(postings, documents);
        dense = bitmap && BitmapColumn.isDense(postings, documents);
        directory = new int[bitmap ? 0 : (Math.max(0, documents - 1) >>> shift) + 2];
        bits = bitmap ? new long[Bits.words(documents)] : null;
    }

    void add(int document, float weight) {
        place(document, next);
        weights[dense ? start + document : next] = weight;
        next++;
    }

    void addAll(int[] ascending, float[] values, int count) {
        int first = next;
        for (int i = 0; i < count; i++) {
            place(ascending[i], first + i);
        }
        if (dense) {
            for (int i = 0; i < count; i++) {
                weights[start + ascending[i]] = values[i];
            }
        } else {
            System.arraycopy(values, 0, weights, first, count);
        }
        next = first + count;
    }

    private void place(int document, int posting) {
        if (bits == null) {
            directory[(document >>> shift) + 1]++;
            lows[posting] = (char) document;
        } else {
            bits[document >>> Bits.WORD_SHIFT] |= 1L << document;
        }
    }

    /** Returns the column. Block maxima are worth working out only for one that will be searched again. */
    Column finish(boolean lasting) {
        if (bits != null) {
            return new BitmapColumn(bits, weights, start, documents);
        }
        directory[0] = start;
        for (int bucket = 1; bucket < directory.length; bucket++) {
            directory[bucket] += directory[bucket - 1];
        }
        DocumentList list = new DocumentList(lows, directory, shift);
        Column column = new SparseColumn(list, weights, null);
        return lasting && BlockMaxima.arePaidForBy(next - start, documents)
                ? new SparseColumn(list, weights, new BlockMaxima(column, documents))
                : column;
    }
}
