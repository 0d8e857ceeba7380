package dev.pnorm.lucene;

import java.io.IOException;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.queries.intervals.IntervalIterator;
import org.apache.lucene.search.DocAndFloatFeatureBuffer;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * A phrase or NEAR as postings whose frequency is its count. They stop at every document that has all the words, so
 * that positions are read only when asked for; the frequency there may be 0.
 */
final class OccurrenceCounts extends PostingsEnum {
    private static final int BATCH = 64;

    private final IntervalIterator intervals;

    OccurrenceCounts(IntervalIterator intervals) {
        this.intervals = intervals;
    }

    /** Counts the occurrences in the current document, which uses them up. */
    @Override
    public int freq() throws IOException {
        int count = 0;
        while (intervals.nextInterval() != IntervalIterator.NO_MORE_INTERVALS) {
            count++;
        }
        return count;
    }

    @Override
    public void nextPostings(int upTo, DocAndFloatFeatureBuffer buffer) throws IOException {
        buffer.growNoCopy(BATCH);
        buffer.size = 0;
        for (int doc = docID(); doc < upTo && buffer.size < BATCH; doc = nextDoc()) {
            int count = freq();
            if (count > 0) {
                buffer.docs[buffer.size] = doc;
                buffer.features[buffer.size++] = count;
            }
        }
    }

    @Override
    public int docID() {
        return intervals.docID();
    }

    @Override
    public int nextDoc() throws IOException {
        return intervals.nextDoc();
    }

    @Override
    public int advance(int target) throws IOException {
        return intervals.advance(target);
    }

    @Override
    public long cost() {
        return intervals.cost();
    }

    @Override
    public int nextPosition() {
        return -1;
    }

    @Override
    public int startOffset() {
        return -1;
    }

    @Override
    public int endOffset() {
        return -1;
    }

    @Override
    public @Nullable BytesRef getPayload() {
        return null;
    }
}
