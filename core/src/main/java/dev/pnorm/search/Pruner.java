package dev.pnorm.search;

import dev.pnorm.column.Batch;
import dev.pnorm.column.Column;
import dev.pnorm.column.Marks;

/**
 * Finds the best documents in a range of a segment while scoring few of them.
 *
 * <p>It first visits the documents of the rarest terms, which are few and score well. That sets a threshold, under
 * which the {@link Ladder} rules out the commonest terms. If the postings that are left are many, it computes {@link
 * BlockBounds} instead, and visits the most promising blocks first. Estimates choose only the order of the work: a
 * document is skipped only when an exact bound rules it out.
 */
final class Pruner {
    /** A sweep updates its cutoffs after each of this many stages, each twice as long as the one before. */
    private static final int STAGES = 5;

    static int SEED = Integer.getInteger("seed", 256);
    static int CAND = Integer.getInteger("cand", 8);
    static int FIRSTB = Integer.getInteger("firstb", 2);
    static int MARK = Integer.getInteger("mark", 12);
    static int GROW = Integer.getInteger("grow", 8);
    static int SEEDCAP = Integer.getInteger("seedcap", 2);

    private final SegmentScorer scorer;
    private final Collector collector;
    private final Ladder ladder;
    private final BlockBounds bounds;
    private final Marks visited = new Marks();
    private boolean ladderBuilt;
    private int from;
    private int to;

    /** Where a sweep gets its documents. */
    private enum Source {
        /** The postings of some wanted terms that are above their cutoffs. */
        POSTINGS,
        /** The postings of the terms that cover the filter. */
        COVER,
        /** The blocks whose bounds are high enough. */
        BLOCKS
    }

    Pruner(SegmentScorer scorer, Collector collector) {
        this.scorer = scorer;
        this.collector = collector;
        ladder = new Ladder(scorer);
        bounds = new BlockBounds(scorer);
    }

    /** Forgets the scorer's plan. */
    void close() {
        ladderBuilt = false;
    }

    /** Collects the best documents of a range of the scorer's segment. */
    void search(int start, int end) {
        from = start;
        to = end;
        if (!ladderBuilt) {
            ladder.build();
            ladderBuilt = true;
        }
        visited.reset(scorer.size);
        Plan plan = scorer.plan;
        int terms = plan.wanted.length;
        long boundsCost = boundsCost();
        long budget = Math.max(SEED, collector.top.k());
        for (int next = 0; ; budget *= GROW) {
            int rung = ladder.rungBelow(collector.least(from));
            boolean anyDocument = rung < 0 && plan.matchesEmpty;
            long left = anyDocument ? scorer.size : postings(rung, next, terms);
            long cover = coverPostings();
            if (ladder.isTop(rung) || (left == 0 && !anyDocument)) {
                return;
            }
            if (cover < left && cover * CAND < boundsCost) {
                sweep(Source.COVER, 0, 0, -1, cover);
                return;
            }
            int last = next;
            long group = 0;
            while (last < terms && (last == next || group + postings(rung, last, last + 1) <= budget)) {
                group += postings(rung, last, ++last);
            }
            boolean seeding = next == 0 && group * CAND < boundsCost * SEEDCAP;
            if (next == terms || !(seeding || left * CAND < boundsCost)) {
                searchBlocks(next);
                return;
            }
            sweep(Source.POSTINGS, next, last, -1, group);
            next = last;
        }
    }

    /** Visits blocks in rounds, each reaching further down their bounds, until the threshold is reached. */
    private void searchBlocks(int nextTerm) {
        bounds.compute(from, to);
        int terms = scorer.plan.wanted.length;
        for (long blocks = (long) FIRSTB * collector.top.k(); ; blocks *= GROW) {
            float least = collector.least(from);
            int reaching = bounds.reaching(least);
            boolean last =
                    reaching <= 4 * blocks || (blocks > (long) FIRSTB * collector.top.k() && collector.top.isFull());
            float floor = last ? 0 : bounds.reachedBy((int) blocks);
            long documents = (last ? reaching : blocks) << Column.BLOCK_SHIFT;
            int rung = ladder.rungBelow(least);
            long postings = rung < 0 && scorer.plan.matchesEmpty ? Integer.MAX_VALUE : postings(rung, nextTerm, terms);
            long cover = coverPostings();
            Source source = Math.min(postings, cover) * MARK > documents * 8
                    ? Source.BLOCKS
                    : cover < postings ? Source.COVER : Source.POSTINGS;
            sweep(source, nextTerm, terms, floor, Math.min(documents, Math.min(postings, cover)));
            if (floor <= collector.least(from)) {
                return;
            }
        }
    }

    /**
     * Collects the unvisited documents of a source.
     *
     * @param floor the bound below which blocks are left for later, or -1 if there are no bounds
     */
    private void sweep(Source source, int firstTerm, int lastTerm, float floor, long expected) {
        int stages =
                Math.min(STAGES, 64 - Long.numberOfLeadingZeros(expected / Math.max(SEED, 2L * collector.top.k())));
        for (int start = from, stage = Math.max(0, stages - 1); start < to; stage--) {
            int end = stage == 0 ? to : Math.min(to, from + (((to - from) >>> stage) + 63 & -64));
            float least = collector.least(start);
            int rung = ladder.rungBelow(least);
            if (ladder.isTop(rung)) {
                return;
            }
            switch (source) {
                case POSTINGS -> markPostings(rung, firstTerm, lastTerm, start, end);
                case COVER -> scorer.markCover(start, end);
                case BLOCKS -> bounds.mark(Math.max(floor, least), start, end);
            }
            while (scorer.nextBatch(start, end)) {
                if (floor >= 0) {
                    bounds.retain(Math.max(floor, collector.least(scorer.batch.firstDocument())), scorer.batch);
                }
                dropVisited();
                collector.collect();
            }
            start = end;
        }
    }

    private void markPostings(int rung, int firstTerm, int lastTerm, int start, int end) {
        for (int term = firstTerm; term < lastTerm; term++) {
            int slot = scorer.plan.wanted[term];
            float cutoff = ladder.cutoff(rung, slot);
            if (cutoff < scorer.column(slot).max()) {
                scorer.mark(slot, cutoff, start, end);
            }
        }
    }

    private void dropVisited() {
        Batch batch = scorer.batch;
        long[] masks = batch.masks();
        for (int entry = 1; entry <= batch.size(); entry++) {
            masks[entry] &= ~visited.word(batch.word(entry));
            visited.addWord(batch.word(entry), masks[entry]);
        }
    }

    /** Estimates the postings above their cutoffs in a run of the wanted terms. It is 0 only if there are none. */
    private long postings(int rung, int firstTerm, int lastTerm) {
        long postings = 0;
        for (int term = firstTerm; term < lastTerm; term++) {
            int slot = scorer.plan.wanted[term];
            float cutoff = ladder.cutoff(rung, slot);
            Column column = scorer.column(slot);
            postings += cutoff < column.max() ? 1 + column.estimateAbove(cutoff) : 0;
        }
        return postings;
    }

    private long coverPostings() {
        Filter filter = scorer.plan.filter;
        if (filter == null || filter.cover == null) {
            return Integer.MAX_VALUE;
        }
        long postings = 0;
        for (int slot : filter.cover) {
            postings += scorer.column(slot).postings();
        }
        return postings;
    }

    private long boundsCost() {
        long cost = (scorer.size >>> Column.BLOCK_SHIFT) + 2000;
        for (int slot : scorer.plan.wanted) {
            Column column = scorer.column(slot);
            cost += column.storesMaxima() ? scorer.size >>> (Column.BLOCK_SHIFT + 3) : 2L * column.postings();
        }
        return cost;
    }
}
