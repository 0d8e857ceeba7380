package dev.pnorm.search;

import dev.pnorm.column.Column;
import dev.pnorm.column.Grain;
import dev.pnorm.column.Ranges;

/**
 * Finds the best documents in a range of a segment while scoring few of them.
 */
final class Pruner {
    static int DIRECT = 4;
    static int FIRST = 16;
    static int GROW = 4;
    static int LAST = 2;
    static int FINEC = 10;
    static int SKIPC = 10;
    static int JUMP = 16;
    static int WHOLE = 8;
    static int FINE1 = 4;

    private final SegmentScorer scorer;
    private final Collector collector;
    private final Ladder ladder;
    private final BlockBounds coarse;
    private final BlockBounds fine;
    private boolean ladderBuilt;

    Pruner(SegmentScorer scorer, Collector collector) {
        this.scorer = scorer;
        this.collector = collector;
        ladder = new Ladder(scorer);
        coarse = new BlockBounds(Grain.COARSE, scorer);
        fine = new BlockBounds(Grain.FINE, scorer);
    }

    /** Forgets the scorer's plan. */
    void close() {
        ladderBuilt = false;
    }

    /** Collects the best documents of a range of the scorer's segment. */
    void search(int from, int to) {
        if (!ladderBuilt) {
            ladder.build();
            ladderBuilt = true;
        }
        int rung = ladder.rungBelow(collector.least(from));
        if (ladder.isTop(rung)) {
            return;
        }
        long essential = essentialPostings(rung);
        long cover = coverPostings();
        int k = collector.top.k();
        if (Math.min(essential, cover) * DIRECT <= boundsCost(Grain.COARSE) + (long) DIRECT * k) {
            scorer.setRange(from, to);
            markPostings(rung, cover < essential);
            while (scorer.nextBatch(from, to)) {
                collector.collect();
            }
            return;
        }
        BlockBounds bounds = scorer.plan.wanted.length > SKIPC ? fine : coarse;
        bounds.compute(from, to);
        bounds.sample(collector.least(from));
        long fineCost = boundsCost(Grain.FINE) * FINEC / 10;
        long wanted = Math.max(bounds == fine ? FIRST * FINE1 : FIRST, k / 4);
        for (long reached = wanted; ; reached += wanted *= GROW) {
            int start = bounds.firstDocument();
            float least = collector.least(start);
            rung = ladder.rungBelow(least);
            if (ladder.isTop(rung)) {
                return;
            }
            essential = essentialPostings(rung);
            float floor = bounds.reachedBy(reached * LAST) <= least ? least : bounds.reachedBy(reached);
            int most = (int) Math.min(Integer.MAX_VALUE, wanted * LAST * 2);
            int chosen = bounds.choose(floor, most);
            if (bounds == coarse && reached > wanted && blocksCost(chosen, Math.min(essential, cover)) > fineCost) {
                fine.compute(from, to);
                fine.inherit(coarse);
                fine.sample(least);
                bounds = fine;
                wanted = Math.max(FIRST * FINE1, k) / GROW;
                reached = 0;
                continue;
            }
            visit(bounds, chosen, floor, rung, essential, cover);
            if (chosen < most && floor <= collector.least(start)) {
                return;
            }
        }
    }

    private void visit(BlockBounds bounds, int chosen, float floor, int rung, long essential, long cover) {
        if (chosen == 0) {
            return;
        }
        Ranges ranges = scorer.ranges;
        bounds.listChosen(ranges);
        int from = ranges.start(1);
        int to = ranges.end(ranges.size());
        long documents = (long) chosen << bounds.grain.shift;
        long postings = Math.min(essential, cover);
        int terms = cover < essential ? scorer.plan.filter.cover.length : ladder.essentialTerms(rung);
        long scanning = postings * (to - from) / scorer.size;
        long jumping = (long) ranges.size() * terms * JUMP + postings * documents / scorer.size;
        if (postings >= scorer.size || Math.min(scanning, jumping) * 10 > documents * WHOLE) {
            scorer.markAll();
        } else {
            if (scanning < jumping) {
                scorer.setRange(from, to);
            }
            markPostings(rung, cover < essential);
        }
        while (scorer.nextBatch(from, to)) {
            bounds.retain(Math.max(floor, collector.least(scorer.batch.firstDocument())), scorer.batch);
            collector.collect();
        }
        bounds.finishChosen();
    }

    private void markPostings(int rung, boolean covering) {
        if (covering || (rung < 0 && scorer.plan.matchesEmpty)) {
            scorer.markCover();
            return;
        }
        for (int slot : scorer.plan.wanted) {
            float cutoff = ladder.cutoff(rung, slot);
            if (cutoff < scorer.column(slot).max()) {
                scorer.mark(slot, cutoff);
            }
        }
    }

    /** Estimates the postings above their cutoffs. */
    private long essentialPostings(int rung) {
        if (rung < 0 && scorer.plan.matchesEmpty) {
            return scorer.size;
        }
        long postings = 0;
        for (int slot : scorer.plan.wanted) {
            float cutoff = ladder.cutoff(rung, slot);
            Column column = scorer.column(slot);
            postings += cutoff < column.max() ? column.estimateAbove(cutoff) : 0;
        }
        return postings;
    }

    private long coverPostings() {
        Filter filter = scorer.plan.filter;
        if (filter == null || filter.cover == null) {
            return Long.MAX_VALUE;
        }
        long postings = 0;
        for (int slot : filter.cover) {
            postings += scorer.column(slot).postings();
        }
        return postings;
    }

    private long blocksCost(int blocks, long postings) {
        int terms = scorer.plan.slots.length;
        return blocks * (10L * terms + (6 + terms) * (postings << Grain.COARSE.shift) / scorer.size);
    }

    private long boundsCost(Grain grain) {
        int blocks = grain.blocks(scorer.size);
        long cost = blocks / 4 + 1000;
        for (int slot : scorer.plan.wanted) {
            Column column = scorer.column(slot);
            cost += blocks / 10 + (column.storesMaxima() ? 0 : column.postings());
        }
        return cost;
    }
}
