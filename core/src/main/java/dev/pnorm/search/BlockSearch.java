package dev.pnorm.search;

import dev.pnorm.column.Batch;
import dev.pnorm.column.Bits;
import dev.pnorm.column.Blocks;
import dev.pnorm.eval.Evaluator;

/**
 * Bounds every block of a range, by running the evaluator on the blocks' greatest weights. Then it scores blocks in
 * rounds, the most promising first, until no bound that is left reaches the threshold.
 */
final class BlockSearch {
    /** The bound of a block that was searched. */
    private static final float DONE = -1;

    private static final int SAMPLES = 512;
    private static final int SAMPLES_KEPT = 64;

    /** The first round takes this many blocks, or k, and each later one several times as many. */
    private static final int FIRST_ROUND = 48;

    private static final int GROWTH = 4;

    /** Says which documents to search. */
    @FunctionalInterface
    interface Among {
        long mask(int word);
    }

    private final SegmentScorer scorer;
    private final Collector collector;
    /** The best of an even sample of the bounds. It guides the order of the search, never its result. */
    private final TopK sample = new TopK();

    private float[] bounds = {};
    private int[] chosen = {};
    private int first;
    private int end;

    BlockSearch(SegmentScorer scorer, Collector collector) {
        this.scorer = scorer;
        this.collector = collector;
    }

    /** Collects the best documents of a range of the scorer's segment. */
    void search(int from, int to, Among among) {
        first = from >>> Blocks.SHIFT;
        end = Blocks.count(to);
        if (bounds.length < end) {
            bounds = new float[end];
            chosen = new int[end];
        }
        scorer.bound(first, end, bounds);
        int stride = (end - first) / SAMPLES | 1;
        int sampled = sample(stride, collector.least(from));
        for (long round = Math.max(FIRST_ROUND, collector.top.k()), reached = round;
                ;
                round *= GROWTH, reached += round) {
            while (first < end - 1 && bounds[first] == DONE) {
                first++;
            }
            int start = first << Blocks.SHIFT;
            float least = collector.least(start);
            // Where bounds stay loose, one pass in order is quicker than jumping about for little gain.
            boolean loose = reached - round > (end - first) / 256 && mostReach(least, stride);
            boolean last = loose || boundAt(reached * GROWTH / stride, sampled) <= least;
            float floor = last ? least : boundAt(reached / stride, sampled);
            // A round is cut short by a crowd of equal bounds, which the next round's threshold may rule out at once.
            int most = loose ? end : (int) Math.min(end, 2 * GROWTH * round);
            int count = choose(floor, most);
            scoreChosen(count, to, among);
            if ((count < most || most == end) && floor <= collector.least(start)) {
                return;
            }
        }
    }

    private int sample(int stride, float least) {
        sample.reset(SAMPLES_KEPT, least, Long.MAX_VALUE);
        for (int block = first; block < end; block += stride) {
            long key = TopK.key(bounds[block], block);
            if (sample.admits(key)) {
                sample.add(key);
            }
        }
        return sample.finish();
    }

    private boolean mostReach(float least, int stride) {
        int balance = 0;
        for (int block = first; block < end; block += stride) {
            balance += bounds[block] >= least ? 1 : -1;
        }
        return balance > 0;
    }

    private float boundAt(long rank, int sampled) {
        return rank < sampled ? TopK.score(sample.keyAt((int) rank)) : 0;
    }

    /** Lists the first blocks that reach a score, up to a number of them, and returns how many there are. */
    private int choose(float least, int most) {
        int count = 0;
        for (int at = first; at < end && count < most; at += Evaluator.MAX_LANES) {
            int found =
                    scorer.kernels.select(bounds, at, Math.min(end, at + Evaluator.MAX_LANES), least, scorer.indexes);
            int taken = Math.min(found, most - count);
            System.arraycopy(scorer.indexes, 0, chosen, count, taken);
            count += taken;
        }
        return count;
    }

    private void scoreChosen(int count, int to, Among among) {
        Batch batch = scorer.batch;
        for (int next = 0; next < count; ) {
            scorer.deadline.check();
            float least = collector.least(chosen[next] << Blocks.SHIFT);
            batch.clear(scorer.size);
            for (; next < count; next++) {
                int from = chosen[next] << Blocks.SHIFT;
                int word = from >>> Bits.WORD_SHIFT;
                long mask = Bits.within(word, from, Math.min(to, from + Blocks.SIZE)) & among.mask(word);
                if (bounds[chosen[next]] >= least && !batch.offerPart(word, mask)) {
                    break;
                }
                bounds[chosen[next]] = DONE;
            }
            collector.collect();
        }
    }
}
