package dev.pnorm.search;

import dev.pnorm.eval.Inputs;
import dev.pnorm.eval.Tile;
import java.util.Arrays;

/**
 * Finds cutoffs: a weight for each wanted term, such that a document that exceeds none of them cannot reach a given
 * score. Only postings above their cutoffs need be visited.
 *
 * <p>A rung is an imaginary document. The lowest has no terms. Each rung raises the commonest term that is not yet at
 * its greatest weight, because that saves the most postings. One call of the evaluator scores all the rungs, and the
 * highest that falls short of a score gives the cutoffs.
 */
final class Ladder {
    private static final int RUNGS = 128;

    private final SegmentScorer scorer;
    private final Inputs inputs = this::load;
    private final float[] bounds = new float[RUNGS];
    /** By slot, the last rung at which it is 0. */
    private int[] starts = {};
    /** How many rungs it takes a term to get from 0 to its greatest weight. */
    private int steps;

    private int rungs;

    Ladder(SegmentScorer scorer) {
        this.scorer = scorer;
    }

    /** Scores the rungs of the scorer's plan. */
    void build() {
        Plan plan = scorer.plan;
        int terms = plan.wanted.length;
        if (starts.length < plan.slots.length) {
            starts = new int[plan.slots.length];
        }
        Arrays.fill(starts, 0, plan.slots.length, 0);
        steps = Math.max(1, Math.min(15, (RUNGS - 1) / Math.max(1, terms)));
        rungs = Math.min(RUNGS - 1, terms * steps) + 1;
        for (int i = 0; i < terms; i++) {
            starts[plan.wanted[terms - 1 - i]] = (int) ((long) i * (rungs - 1) / terms);
        }
        scorer.evaluator.evaluate(plan.program, scorer.kernels, inputs, rungs, bounds, 0);
    }

    /** Returns the highest rung that scores below {@code least}, or -1 if a document with no terms reaches it. */
    int rungBelow(float least) {
        int rung = -1;
        for (int stride = RUNGS; stride > 0; stride >>>= 1) {
            rung += rung + stride < rungs && bounds[rung + stride] < least ? stride : 0;
        }
        return rung;
    }

    /** Returns whether no document at all scores above this rung. */
    boolean isTop(int rung) {
        return rung == rungs - 1;
    }

    /** Returns how many of the wanted terms are below their greatest weight at a rung. */
    int essentialTerms(int rung) {
        int terms = scorer.plan.wanted.length;
        return terms - Math.max(0, rung) * terms / Math.max(1, rungs - 1);
    }

    float cutoff(int rung, int slot) {
        float max = scorer.plan.slots[slot].max();
        int step = Math.max(0, rung - starts[slot]);
        return step >= steps ? max : max * ((float) step / steps);
    }

    private void load(int slot, boolean negated, Tile tile) {
        Slot input = scorer.plan.slots[slot];
        if (negated) {
            tile.constant(input.floor(), input.factor());
            return;
        }
        float[] values = tile.values();
        int start = starts[slot];
        int risen = Math.min(rungs, start + steps);
        Arrays.fill(values, 0, start, 0);
        for (int rung = start; rung < risen; rung++) {
            values[rung] = cutoff(rung, slot);
        }
        Arrays.fill(values, risen, rungs, input.max());
        tile.filled(input.factor());
    }
}
