package dev.pnorm.column;

import java.util.Arrays;

/**
 * The columns of a segment's terms, by term number. Most terms are in a handful of documents. Those are bare pairs in
 * two shared arrays, and become a column only when a query asks for them.
 */
public final class Columns {
    /** A term with fewer postings is rare. */
    static final int LEAST_POSTINGS = 32;

    /** Where a rare term's pairs begin. For any other, the complement of its index in {@link #columns}. */
    private final int[] places;

    private final byte[] rareLengths;
    private final int[] rareDocuments;
    private final float[] rareWeights;
    private final Column[] columns;

    Columns(int[] places, byte[] rareLengths, int[] rareDocuments, float[] rareWeights, Column[] columns) {
        this.places = places;
        this.rareLengths = rareLengths;
        this.rareDocuments = rareDocuments;
        this.rareWeights = rareWeights;
        this.columns = columns;
    }

    /** Returns the number of terms. */
    public int size() {
        return places.length;
    }

    public Column get(int term) {
        int from = places[term];
        if (from < 0) {
            return columns[~from];
        }
        int to = from + rareLengths[term];
        return Column.of(
                Arrays.copyOfRange(rareDocuments, from, to), Arrays.copyOfRange(rareWeights, from, to), to - from);
    }

    /** Returns a term's number of postings, without making its column. */
    public int postings(int term) {
        return places[term] < 0 ? columns[~places[term]].postings() : rareLengths[term];
    }

    /** Returns a document's weight for a term, or 0, without making its column. */
    public float weight(int term, int document) {
        int from = places[term];
        if (from < 0) {
            return columns[~from].weight(document);
        }
        int found = Arrays.binarySearch(rareDocuments, from, from + rareLengths[term], document);
        return found < 0 ? 0 : rareWeights[found];
    }

    /** Passes on a term's postings, without making its column. */
    public void forEach(int term, Column.Sink sink) {
        int from = places[term];
        if (from < 0) {
            columns[~from].forEach(sink);
            return;
        }
        for (int posting = from; posting < from + rareLengths[term]; posting++) {
            sink.posting(rareDocuments[posting], rareWeights[posting]);
        }
    }

    /** Returns the number of postings in all the columns. */
    public long postings() {
        return rareDocuments.length
                + Arrays.stream(columns).mapToLong(Column::postings).sum();
    }
}
