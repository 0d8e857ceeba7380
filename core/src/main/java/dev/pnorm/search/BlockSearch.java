package dev.pnorm.search;

import dev.pnorm.column.Grain;
import org.jspecify.annotations.Nullable;

/**
 * Bounds every block of a range, then scores blocks in rounds, the most promising first, until no bound that is left
 * reaches the threshold. It starts with coarse blocks where they may be enough, and goes over to fine ones if not.
 */
final class BlockSearch {
    static int FIRST = 8;
    static int FINE1 = 48;
    static int GROW = 4;
    static int LAST = 3;
    static int FINEAT = 96;
    static int SKIPC = 4;
    static int KF = 10;

    private final SegmentScorer scorer;
    private final Collector collector;
    private final BlockBounds coarse;
    private final BlockBounds fine;

    BlockSearch(SegmentScorer scorer, Collector collector) {
        this.scorer = scorer;
        this.collector = collector;
        coarse = new BlockBounds(Grain.COARSE, scorer);
        fine = new BlockBounds(Grain.FINE, scorer);
    }

    /** Collects the best documents of a range of the scorer's segment, other than those in {@code excluded}. */
    void search(int from, int to, long @Nullable [] excluded) {
        int k = collector.top.k();
        int limit = (int) ((long) FINEAT * (to - from) >> 20);
        boolean tryCoarse = scorer.plan.wanted.length <= SKIPC && k < limit;
        if (tryCoarse) {
            coarse.compute(from, to);
            if (searchRounds(coarse, FIRST, limit, excluded)) {
                return;
            }
        }
        fine.compute(from, to);
        if (tryCoarse) {
            fine.inherit(coarse);
        }
        searchRounds(fine, Math.max(FINE1, (long) k * KF / 10), Integer.MAX_VALUE, excluded);
    }

    /** Returns false, and leaves the rest, as soon as a round would take more than {@code limit} blocks. */
    private boolean searchRounds(BlockBounds bounds, long firstRound, int limit, long @Nullable [] excluded) {
        bounds.sample(collector.least(bounds.firstDocument()));
        for (long round = firstRound, reached = round; ; round *= GROW, reached += round) {
            int start = bounds.firstDocument();
            float least = collector.least(start);
            float floor = bounds.reachedBy(reached * LAST) <= least ? least : bounds.reachedBy(reached);
            // A round is cut short only by a crowd of equal bounds, which the next round's threshold may rule out.
            int most = (int) Math.min(Integer.MAX_VALUE, 2 * LAST * round);
            int chosen = bounds.choose(floor, most);
            if (chosen > limit) {
                return false;
            }
            for (int next = 0; next < chosen; ) {
                next = bounds.fill(scorer.batch, next, collector.least(start));
                if (excluded != null) {
                    scorer.batch.removeAll(excluded);
                }
                scorer.deadline.check();
                collector.collect();
            }
            if (chosen < most && floor <= collector.least(start)) {
                return true;
            }
        }
    }
}
