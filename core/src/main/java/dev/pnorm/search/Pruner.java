package dev.pnorm.search;

import dev.pnorm.column.Bits;
import dev.pnorm.column.Column;
import dev.pnorm.column.Marks;
import java.util.Arrays;

/**
 * Finds the best documents in a range of a segment while scoring few of them.
 *
 * <p>The rarest of the wanted terms <em>lead</em>, and split the documents in three:
 *
 * <ol>
 *   <li>Those with several leading terms are few and score well. All are scored, which sets a threshold.
 *   <li>Those with one are scored only if its weight is above its {@link Cutoffs cutoff}.
 *   <li>Those with none seldom reach the threshold at all. If they can, {@link BlockSearch} takes them.
 * </ol>
 *
 * <p>If even the rarest terms have many postings, none leads and all documents are of the third kind. Estimates choose
 * only how the work is done. A document is skipped only when an exact bound rules it out.
 */
final class Pruner {
    static int GAP = 3;
    static int PERTERM = 4000;
    static int PERK = 400;
    static int COMMON = 8;
    static int OVERLAP = 8;
    static int SEED = 128;
    static int COVER = 4;

    private final SegmentScorer scorer;
    private final Collector collector;
    private final Cutoffs cutoffs;
    private final BlockSearch blocks;
    private final Marks several = new Marks();
    /** The documents that have a leading term. */
    private long[] led = {};

    private int from;
    private int to;

    Pruner(SegmentScorer scorer, Collector collector) {
        this.scorer = scorer;
        this.collector = collector;
        cutoffs = new Cutoffs(scorer);
        blocks = new BlockSearch(scorer, collector);
    }

    /** Collects the best documents of a range of the scorer's segment. */
    void search(int start, int end) {
        from = start;
        to = end;
        long budget = (long) PERTERM * scorer.plan.wanted.length * scorer.size / (1 << 20) + 500 + (long) PERK * collector.top.k();
        if (scorer.coverPostings() <= budget / COVER) {
            scorer.markCover(from, to);
            while (scorer.nextBatch(from, to)) {
                collector.collect();
            }
            return;
        }
        int leading = chooseLeading(budget);
        if (leading > 1 && markLed(leading) > budget / OVERLAP) {
            scorer.marks.reset(scorer.size);
            leading = 0;
        }
        cutoffs.compute(leading);
        several.reset(scorer.size);
        while (leading > 1 && scorer.nextBatch(from, to)) {
            several.addAll(scorer.batch);
            collector.collect();
        }
        for (int term = 0; term < leading; term++) {
            scorer.assumeAbsent(leading, term);
            searchAlone(term);
        }
        // Without a wanted term, a document is a hit only by satisfying the strict reading.
        boolean mayHit = leading < scorer.plan.wanted.length || scorer.plan.matchesEmpty;
        if (mayHit && cutoffs.boundOfTheRest() >= collector.least(from)) {
            if (leading == 1) {
                markLed(leading);
            }
            scorer.assumeAbsent(leading, -1);
            blocks.search(from, to, leading == 0 ? null : led);
        }
        scorer.assumeAbsent(0, -1);
    }

    /** Returns how many terms lead. One that is much commoner than all before it is cheaper to look up than to read. */
    private int chooseLeading(long budget) {
        int[] wanted = scorer.plan.wanted;
        long postings = 0;
        for (int term = 0; term < wanted.length; term++) {
            Column column = scorer.column(wanted[term]);
            int more = column.postings();
            if (more > scorer.size / COMMON || (column.storesMaxima() && more > GAP * postings && postings > collector.top.k())) {
                return term;
            }
            postings += more;
            if (postings > budget || term == Cutoffs.MAX_TERMS) {
                return 0;
            }
        }
        return wanted.length;
    }

    /** Fills {@link #led}, marks the documents that have several leading terms, and estimates their number. */
    private long markLed(int leading) {
        if (led.length < Bits.words(to)) {
            led = new long[Bits.words(scorer.size)];
        }
        Arrays.fill(led, from >>> Bits.WORD_SHIFT, Bits.words(to), 0);
        long repeats = 0;
        for (int term = 0; term < leading; term++) {
            scorer.deadline.check();
            repeats += scorer.column(scorer.plan.wanted[term]).markRepeats(from, to, led, scorer.marks);
        }
        return repeats;
    }

    /** Collects the documents whose only leading term is this one, in stages between which its cutoff rises. */
    private void searchAlone(int term) {
        Column column = scorer.column(scorer.plan.wanted[term]);
        float cutoff = cutoffs.cutoff(term, collector.least(from));
        if (cutoff >= column.max()) {
            return;
        }
        long enough = Math.max(SEED, collector.top.k());
        long stage = Math.max(Long.SIZE, scorer.size * enough / (1 + column.estimateAbove(cutoff)));
        for (int start = from; start < to && cutoff < column.max(); stage *= 3) {
            int end = stage * 2 >= to - start ? to : (start + (int) stage) & -Long.SIZE;
            column.mark(start, end, cutoff, scorer.kernels, scorer.marks);
            while (scorer.nextBatch(start, end)) {
                several.removeFrom(scorer.batch);
                collector.collect();
            }
            start = end;
            cutoff = start < to ? cutoffs.cutoff(term, collector.least(start)) : 1;
        }
    }
}
