package dev.pnorm.index;

import dev.pnorm.column.Columns;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How many deleted documents each of a segment's frequent terms has. Every query needs its terms' live frequencies, and
 * holding a long column against the deletions takes about as long as the search. So the writer keeps count, with the
 * help of a list of each document's frequent terms. Immutable.
 */
final class FrequentTerms {
    static final FrequentTerms NONE = new FrequentTerms(new int[0], new int[0], null);

    /** A shorter column is counted in under a microsecond. */
    private static final int LEAST_POSTINGS = 512;

    /** Ascending term numbers. */
    private final int[] terms;

    private final int[] deleted;
    private final @Nullable Rows rows;

    /** Each document's frequent terms, as indexes into {@link #terms}. */
    private record Rows(int[] starts, char[] indexes) {}

    private FrequentTerms(int[] terms, int[] deleted, @Nullable Rows rows) {
        this.terms = terms;
        this.deleted = deleted;
        this.rows = rows;
    }

    /** Counts by reading the columns, for a segment that may never see another deletion. */
    static FrequentTerms count(Segment segment, Deletions deletions) {
        Columns columns = segment.terms().columns();
        // No more terms can reach this than a char can number.
        long least = Math.max(LEAST_POSTINGS, columns.postings() / Character.MAX_VALUE + 1);
        int[] terms = IntStream.range(0, columns.size())
                .filter(term -> columns.postings(term) >= least)
                .toArray();
        int[] deleted = new int[terms.length];
        Arrays.setAll(deleted, index -> deletions.countIn(columns.get(terms[index])));
        return new FrequentTerms(terms, deleted, null);
    }

    /** Returns the same counts, ready for {@link #plus}. The first call takes time in proportion to the segment. */
    FrequentTerms withRows(Segment segment, Deletions deletions) {
        if (rows != null) {
            return this;
        }
        FrequentTerms counted = terms.length > 0 ? this : count(segment, deletions);
        return new FrequentTerms(counted.terms, counted.deleted, transpose(segment, counted.terms));
    }

    /** Counts some more deleted documents. */
    FrequentTerms plus(int[] documents) {
        Rows known = Objects.requireNonNull(rows);
        int[] more = deleted.clone();
        for (int document : documents) {
            for (int at = known.starts[document]; at < known.starts[document + 1]; at++) {
                more[known.indexes[at]]++;
            }
        }
        return new FrequentTerms(terms, more, known);
    }

    /** Returns the number of deleted documents that have a term, or -1 if the term is not one of these. */
    int deleted(int term) {
        int index = Arrays.binarySearch(terms, term);
        return index < 0 ? -1 : deleted[index];
    }

    private static Rows transpose(Segment segment, int[] terms) {
        Columns columns = segment.terms().columns();
        int[] starts = new int[segment.size() + 1];
        for (int term : terms) {
            columns.forEach(term, (document, weight) -> starts[document]++);
        }
        for (int document = 1; document < starts.length; document++) {
            starts[document] += starts[document - 1];
        }
        // Each row is filled from its end, which leaves its start behind.
        char[] indexes = new char[starts[segment.size()]];
        for (int i = 0; i < terms.length; i++) {
            char index = (char) i;
            columns.forEach(terms[i], (document, weight) -> indexes[--starts[document]] = index);
        }
        return new Rows(starts, indexes);
    }
}
