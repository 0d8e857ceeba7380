package dev.pnorm.search;

import dev.pnorm.column.Batch;
import dev.pnorm.eval.Evaluator;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Scores batches, and passes the documents that are hits to the top k. */
final class Collector {
    final TopK top = new TopK();
    /** How many documents were scored since {@link #start}. */
    long scored;

    private final SegmentScorer scorer;
    private final long[] strict = new long[Evaluator.MAX_LANES + 1];
    private final long[] wanted = new long[Evaluator.MAX_LANES + 1];
    private @Nullable IntPredicate filter;
    private float scoreOfEmpty;

    Collector(SegmentScorer scorer) {
        this.scorer = scorer;
    }

    void start(Request request) {
        top.reset(request.k(), request.minScore(), TopK.key(request.afterScore(), request.afterNumber()));
        filter = request.filter();
        scoreOfEmpty = scorer.scoreOfEmpty();
        scored = 0;
    }

    void close() {
        filter = null;
    }

    /** Returns the least score with which a document of the current segment, or a later one, can still get in. */
    float least(int document) {
        return top.least(scorer.numberOf(document));
    }

    /** Filters, scores and collects the scorer's batch. */
    void collect() {
        Batch batch = scorer.batch;
        scorer.filter();
        int lanes = scorer.score();
        if (lanes == 0) {
            return;
        }
        scored += lanes;
        float least = least(batch.firstDocument());
        int count = scorer.kernels.select(scorer.scores, 0, lanes, least, scorer.indexes);
        boolean classified = false;
        for (int i = 0; i < count; i++) {
            int lane = scorer.indexes[i];
            float score = scorer.scores[lane];
            // The threshold rises within a batch, above all within the first.
            if (!top.mayAdmit(score)) {
                continue;
            }
            int document = batch.documentAt(lane);
            if (!batch.isIn(batch.masks(), document)) {
                continue;
            }
            int number = scorer.numberOf(document);
            long key = TopK.key(score, number);
            if (!top.admits(key)) {
                continue;
            }
            // Only a wanted term can raise a score above that, and it makes a hit.
            if (score <= scoreOfEmpty) {
                if (!classified) {
                    classify();
                    classified = true;
                }
                if (!batch.isIn(strict, document) && !(score > 0 && batch.isIn(wanted, document))) {
                    continue;
                }
            }
            if (filter == null || filter.test(number)) {
                top.add(key);
            }
        }
    }

    /** Returns masks, by entry, of the batch's documents that satisfy the strict reading of the query. */
    long[] strictMatches() {
        System.arraycopy(scorer.batch.masks(), 0, strict, 0, scorer.batch.size() + 1);
        scorer.retain(scorer.plan.strictReading(scorer.batch.size()), strict);
        return strict;
    }

    private void classify() {
        int entries = scorer.batch.size() + 1;
        strictMatches();
        Arrays.fill(wanted, 0, entries, 0);
        for (int slot : scorer.plan.wanted) {
            scorer.addPresent(slot, scorer.batch.masks(), wanted, entries);
        }
    }
}
