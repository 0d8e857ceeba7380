package dev.pnorm.search;

import dev.pnorm.eval.Evaluator;
import dev.pnorm.eval.Inputs;
import dev.pnorm.eval.Tile;

/**
 * How much weight a document needs in a leading term, if it has no other checked term, to reach a score.
 *
 * <p>One call of the evaluator scores a ladder of imaginary documents for each leading term. On each rung that term is a
 * step higher, the other checked terms are absent, and all the rest are as favourable as they ever get.
 */
final class Cutoffs {
    /** The most leading terms. */
    static final int MAX_TERMS = Evaluator.MAX_LANES / 4;

    private static final int MOST_RUNGS = 31;

    private final SegmentScorer scorer;
    private final Inputs inputs = this::load;
    /** The ladders, one after another. */
    private final float[] bounds = new float[Evaluator.MAX_LANES];

    private int terms;
    private int checkedTerms;
    private int rungs;

    Cutoffs(SegmentScorer scorer) {
        this.scorer = scorer;
    }

    /** Scores the ladders in the scorer's segment, for the leading terms among the checked ones. */
    void compute(int leading, int checked) {
        terms = leading;
        checkedTerms = checked;
        rungs = Math.min(MOST_RUNGS, Math.max(3, 512 / terms));
        scorer.evaluator.evaluate(scorer.plan.program, scorer.kernels, inputs, terms * rungs, bounds, 0);
    }

    /** Returns a weight at or below which the term, as a document's only checked one, falls short of a score. */
    float cutoff(int term, float least) {
        int below = 0;
        for (int rung = 0; rung < rungs; rung++) {
            below += bounds[term * rungs + rung] < least ? 1 : 0;
        }
        return weight(scorer.wanted(term).max(), below);
    }

    private float weight(float max, int steps) {
        return max * ((float) steps / rungs);
    }

    private void load(int slot, boolean negated, Tile tile) {
        float factor = scorer.plan.slots[slot].factor();
        int term = scorer.plan.rarity[slot];
        if (negated || term >= checkedTerms) {
            scorer.loadExtreme(slot, negated, tile);
            return;
        }
        if (term >= terms) {
            tile.constant(0, factor);
            return;
        }
        float max = scorer.column(slot).max();
        for (int rung = 0; rung < rungs; rung++) {
            tile.lanes()[rung] = term * rungs + rung;
            tile.values()[rung] = weight(max, rung + 1);
        }
        tile.sparse(rungs, factor);
    }
}
