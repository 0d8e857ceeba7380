package dev.pnorm.lucene;

import java.io.IOException;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.Scorer;

/** Steps through batches of hits one document at a time, for a query that stands inside another. */
final class PnormScorer extends Scorer {
    private final BatchScorer batch;
    private final DocIdSetIterator iterator;
    private int doc = -1;
    private int index;

    /** The first document that no batch has covered. */
    private int uncovered;

    PnormScorer(BatchScorer batch, long cost) {
        this.batch = batch;
        this.iterator = new DocIdSetIterator() {
            @Override
            public int docID() {
                return doc;
            }

            @Override
            public int nextDoc() throws IOException {
                return advance(doc + 1);
            }

            @Override
            public int advance(int target) throws IOException {
                doc = firstHitFrom(target);
                return doc;
            }

            @Override
            public long cost() {
                return cost;
            }
        };
    }

    private int firstHitFrom(int target) throws IOException {
        while (true) {
            for (; index < batch.size(); index++) {
                if (batch.doc(index) >= target) {
                    return batch.doc(index);
                }
            }
            int from = Math.max(target, uncovered);
            if (from == DocIdSetIterator.NO_MORE_DOCS) {
                return from;
            }
            uncovered = batch.advance(from, DocIdSetIterator.NO_MORE_DOCS, null);
            index = 0;
        }
    }

    @Override
    public int docID() {
        return doc;
    }

    @Override
    public DocIdSetIterator iterator() {
        return iterator;
    }

    @Override
    public float score() {
        return batch.score(index);
    }

    @Override
    public float getMaxScore(int upTo) {
        return batch.maxScore();
    }

    @Override
    public void setMinCompetitiveScore(float minScore) {
        batch.require(minScore);
    }
}
