package dev.pnorm.search;

import dev.pnorm.column.Batch;
import dev.pnorm.column.Grain;
import dev.pnorm.eval.Evaluator;
import java.util.Arrays;

/** For each block of a range that is yet to be searched, a score that none of the block's documents exceeds. */
final class BlockBounds {
    /** The bound of a block that was searched. */
    private static final float DONE = -1;

    static int SAMPLES = 128;

    final Grain grain;

    private final SegmentScorer scorer;
    private final TopK sample = new TopK();
    private float[] bounds = {};
    private int[] chosen = {};
    private int chosenCount;
    private int first;
    private int end;
    private int endDocument;
    private int stride;
    private int sampled;

    BlockBounds(Grain grain, SegmentScorer scorer) {
        this.grain = grain;
        this.scorer = scorer;
    }

    /** Bounds the blocks of a range of the scorer's segment. */
    void compute(int from, int to) {
        first = from >>> grain.shift;
        end = grain.blocks(to);
        endDocument = to;
        if (bounds.length < end) {
            bounds = new float[end];
            chosen = new int[end];
        }
        scorer.bound(grain, first, end, bounds);
    }

    /** Takes as searched what was searched at a coarser grain. */
    void inherit(BlockBounds coarse) {
        int ratio = coarse.grain.shift - grain.shift;
        for (int block = first >>> ratio; block < coarse.end; block++) {
            if (coarse.bounds[block] == DONE) {
                Arrays.fill(bounds, block << ratio, Math.min(end, (block + 1) << ratio), DONE);
            }
        }
    }

    /** Sorts an even sample of the bounds that reach a score. It guides the order of the search, never its result. */
    void sample(float least) {
        stride = (end - first) / (grain == Grain.FINE ? 4 * SAMPLES : SAMPLES) | 1;
        sample.reset(SAMPLES, least, Long.MAX_VALUE);
        for (int block = first; block < end; block += stride) {
            long key = TopK.key(bounds[block], block);
            if (sample.admits(key)) {
                sample.add(key);
            }
        }
        sampled = sample.finish();
    }

    /** Estimates the bound that about that many blocks reach. It is 0 if fewer reach the score that was sampled. */
    float reachedBy(long blocks) {
        long rank = blocks / stride;
        return rank < sampled ? TopK.score(sample.keyAt((int) rank)) : 0;
    }

    /** Returns the first document that is yet to be searched. */
    int firstDocument() {
        while (first < end - 1 && bounds[first] == DONE) {
            first++;
        }
        return first << grain.shift;
    }

    /** Chooses the blocks that reach a score, up to a number of them, and returns how many it chose. */
    int choose(float least, int most) {
        chosenCount = 0;
        for (int at = first; at < end && chosenCount < most; at += Evaluator.MAX_LANES) {
            int found =
                    scorer.kernels.select(bounds, at, Math.min(end, at + Evaluator.MAX_LANES), least, scorer.indexes);
            int taken = Math.min(found, most - chosenCount);
            System.arraycopy(scorer.indexes, 0, chosen, chosenCount, taken);
            chosenCount += taken;
        }
        return chosenCount;
    }

    /**
     * Fills the batch with the chosen blocks, from the one at {@code next} on, that still reach a score, and takes them
     * as searched. Returns where to go on.
     */
    int fill(Batch batch, int next, float least) {
        batch.clear(scorer.size);
        int at = next;
        for (; at < chosenCount; at++) {
            int block = chosen[at];
            int from = block << grain.shift;
            if (bounds[block] >= least && !batch.offerRange(from, Math.min(endDocument, from + (1 << grain.shift)))) {
                break;
            }
            bounds[block] = DONE;
        }
        return at;
    }
}
