package dev.pnorm.lucene;

import java.io.IOException;
import org.apache.lucene.search.BulkScorer;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.LeafCollector;
import org.apache.lucene.search.Scorable;
import org.apache.lucene.util.Bits;
import org.jspecify.annotations.Nullable;

/** Hands batches of hits to a collector. It never works past the range asked for, so time-outs take hold. */
final class PnormBulkScorer extends BulkScorer {
    private final BatchScorer batch;
    private final long cost;
    private final CurrentHit hit = new CurrentHit();

    PnormBulkScorer(BatchScorer batch, long cost) {
        this.batch = batch;
        this.cost = cost;
    }

    @Override
    public int score(LeafCollector collector, @Nullable Bits accepted, int min, int max) throws IOException {
        collector.setScorer(hit);
        // A collector that sorts by a field tells which documents can still compete.
        DocIdSetIterator competitive = collector.competitiveIterator();
        int next = min;
        while (next < max) {
            if (competitive != null) {
                next = competitive.docID() < next ? competitive.advance(next) : competitive.docID();
            }
            next = batch.advance(next, max, accepted);
            for (int i = 0; i < batch.size(); i++) {
                hit.score = batch.score(i);
                collector.collect(batch.doc(i));
            }
        }
        return next;
    }

    @Override
    public long cost() {
        return cost;
    }

    private final class CurrentHit extends Scorable {
        float score;

        @Override
        public float score() {
            return score;
        }

        @Override
        public void setMinCompetitiveScore(float minScore) {
            batch.require(minScore);
        }
    }
}
