package dev.pnorm.lucene;

import org.apache.lucene.index.Term;
import org.apache.lucene.index.TermStates;
import org.apache.lucene.queries.intervals.IntervalQuery;
import org.apache.lucene.queries.intervals.IntervalsSource;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;

/** One list of documents and counts that feeds a slot, with the way to weigh them. */
sealed interface Source {
    String field();

    Weigher weigher();

    /** Returns a query that tells a highlighter where this source occurs. */
    Query locator();

    /** The postings of a term. */
    record Postings(Term term, TermStates states, Weigher weigher) implements Source {
        @Override
        public String field() {
            return term.field();
        }

        @Override
        public Query locator() {
            return new TermQuery(term);
        }
    }

    /** The occurrences of a phrase or a NEAR. */
    record Occurrences(String field, IntervalsSource intervals, Weigher weigher) implements Source {
        @Override
        public Query locator() {
            return new IntervalQuery(field, intervals);
        }
    }
}
