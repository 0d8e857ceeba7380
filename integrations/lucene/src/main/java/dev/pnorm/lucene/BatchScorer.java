package dev.pnorm.lucene;

import dev.pnorm.eval.Inputs;
import dev.pnorm.eval.StrictReading;
import java.io.IOException;
import java.util.Arrays;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.Bits;
import org.jspecify.annotations.Nullable;

/**
 * Finds the hits of a segment a window of documents at a time: impacts rule whole windows out, the {@link Sieve} picks
 * candidates from the rest, and the evaluator scores those in {@link Lanes}.
 */
final class BatchScorer {
    /** Windows start small, so that a threshold comes early and a caller that wants few documents pays for few. */
    private static final int MIN_WINDOW = 64;

    /** A window's postings are held in memory, so a query of many common terms gets smaller windows. */
    private static final int WINDOW_POSTINGS = 1 << 17;

    private static final int MAX_LANES = 1024;

    private final PnormQuery query;
    private final Scoring scoring;
    private final Segment segment;
    private final Candidates candidates;
    private final Sieve sieve;
    private final Lanes lanes;
    private final HitRule hitRule;
    private final int maxWindow;
    private final float maxScore;

    /** The best score of a hit with no wanted term, such as {@code NOT a} has; negative if there is no such hit. */
    private final float termlessScore;

    private final float[] laneScores;
    private final float[] maxima;
    private final Inputs atMaxima;

    private float required;
    private int window = MIN_WINDOW;
    private int resume;
    private int[] docs = new int[0];
    private float[] scores = new float[0];
    private int size;

    BatchScorer(PnormQuery query, Scoring scoring, Segment segment, Leads leads) {
        this.query = query;
        this.scoring = scoring;
        this.segment = segment;
        long postings = 1;
        for (Cursor cursor : segment.cursors()) {
            postings += cursor.cost();
        }
        maxWindow = Math.clamp((long) WINDOW_POSTINGS * segment.maxDoc() / postings, MIN_WINDOW, Sieve.MAX_WINDOW);
        candidates = new Candidates(Math.min(maxWindow, segment.maxDoc()));
        sieve = new Sieve(segment, query.bound(), leads, candidates);
        lanes = new Lanes(segment, candidates);
        hitRule = new HitRule(query, lanes, MAX_LANES);
        laneScores = new float[Math.min(MAX_LANES, segment.maxDoc())];
        maxima = new float[segment.slots()];
        // Impacts hold no minima, so a negated slot counts as absent.
        atMaxima = (slot, negated, tile) -> tile.constant(negated ? 0 : maxima[slot], 1);
        termlessScore = StrictReading.matchesEmpty(query.root()) ? scoreOfMaxima() : -1;
        for (Cursor cursor : segment.cursors()) {
            maxima[cursor.slot] = Math.max(maxima[cursor.slot], cursor.weigher.ceiling(Float.MAX_VALUE));
        }
        maxScore = scoreOfMaxima();
    }

    /** Returns a score that no document of the segment exceeds. */
    float maxScore() {
        return maxScore;
    }

    /** Allows later batches to leave out the hits below a score. */
    void require(float minScore) {
        required = Math.max(required, minScore);
    }

    int size() {
        return size;
    }

    int doc(int index) {
        return docs[index];
    }

    float score(int index) {
        return scores[index];
    }

    /** Returns the weights of the documents scored last. */
    Inputs weights() {
        return lanes;
    }

    /**
     * Makes the next batch, which may be empty, of the hits from {@code target} on and before {@code max}. Returns the
     * first document that a later batch may hold.
     */
    int advance(int target, int max, @Nullable Bits accepted) throws IOException {
        size = 0;
        boolean termless = termlessScore >= required;
        int from = termless ? target : sieve.nextLead(target);
        if (from >= segment.maxDoc() || maxScore < required) {
            return DocIdSetIterator.NO_MORE_DOCS;
        }
        if (from >= max) {
            return from;
        }
        window = target - resume < window ? Math.min(2 * window, maxWindow) : MIN_WINDOW;
        resume = from + Math.min(window, Math.min(max, segment.maxDoc()) - from);
        scoreWindow(from, resume, termless, accepted);
        return resume == segment.maxDoc() ? DocIdSetIterator.NO_MORE_DOCS : resume;
    }

    private void scoreWindow(int from, int to, boolean termless, @Nullable Bits accepted) throws IOException {
        if (required == 0 || termless) {
            sieve.takeAll(from, to, termless, accepted);
        } else if (measure(from, to) >= required) {
            sieve.takeReaching(from, to, query.bound().sumNeededFor(required / scoring.boost()), accepted);
        } else {
            return;
        }
        docs = ArrayUtil.growNoCopy(docs, candidates.count);
        scores = scores.length < docs.length ? new float[docs.length] : scores;
        for (int first = 0; first < candidates.count; first += MAX_LANES) {
            int count = Math.min(MAX_LANES, candidates.count - first);
            lanes.fill(first, count);
            scoring.evaluate(lanes, count, laneScores);
            hitRule.apply(laneScores, count, termless);
            for (int lane = 0; lane < count; lane++) {
                float score = scoring.boosted(laneScores[lane]);
                if (score >= required && hitRule.admits(lane)) {
                    docs[size] = candidates.docs[first + lane];
                    scores[size++] = score;
                }
            }
        }
    }

    /** Returns a score that no document of the window exceeds, going by the impacts. */
    private float measure(int from, int to) throws IOException {
        Arrays.fill(maxima, 0);
        for (Cursor cursor : segment.cursors()) {
            if (query.bound().wants(cursor.slot)) {
                cursor.measure(from, to);
                maxima[cursor.slot] = Math.max(maxima[cursor.slot], cursor.maxWeight);
            }
        }
        return scoreOfMaxima();
    }

    private float scoreOfMaxima() {
        scoring.evaluate(atMaxima, 1, laneScores);
        return scoring.boosted(laneScores[0]);
    }
}
