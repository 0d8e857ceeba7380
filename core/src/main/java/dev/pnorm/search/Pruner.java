package dev.pnorm.search;

import dev.pnorm.column.Bits;
import dev.pnorm.column.Blocks;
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
    static int GAP = 5;
    static int GAPK = 150;
    static int BUDGET = 25000;
    static int PERK = 1500;
    static int COMMON = 8;
    static int OVERLAP = 3;
    static int SEED = 128;
    static int COVER = 4;
    static int GIVEUP = 6000;
    static int GIVEK = 100;

    private final SegmentScorer scorer;
    private final Collector collector;
    private final Cutoffs cutoffs;
    private final BlockSearch blocks;
    private final Marks visited = new Marks();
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
        visited.reset(scorer.size);
        long budget = scaled(BUDGET, PERK);
        if (scorer.plan.model.binary() || scorer.coverPostings() <= budget / COVER) {
            searchInOrder();
            return;
        }
        int leading = chooseLeading(budget);
        if (leading > 1 && markLed(leading) > budget / OVERLAP) {
            scorer.marks.reset(scorer.size);
            leading = 0;
        }
        cutoffs.compute(leading);
        collectMarked(from, to);
        int searched = 0;
        while (searched < leading && searchAlone(searched, leading)) {
            searched++;
        }
        // Without a wanted term, a document is a hit only by satisfying the strict reading.
        boolean mayHit = leading < scorer.plan.wanted.length || scorer.plan.matchesEmpty;
        if (searched < leading || (mayHit && cutoffs.boundOfTheRest() >= collector.least(from))) {
            searchRest(searched, leading);
        }
    }

    private long scaled(int perMillion, int perHit) {
        return ((long) perMillion * (scorer.size + 8192) >> 20) + (long) perHit * collector.top.k();
    }

    /** Scores all that pass the filter, in stages, for as long as any document could still get in. */
    private void searchInOrder() {
        cutoffs.compute(0);
        for (int start = from, stage = Blocks.ALIGNMENT; start < to; start += stage, stage *= 4) {
            if (cutoffs.boundOfTheRest() < collector.least(start)) {
                return;
            }
            scorer.markCover(start, Math.min(to, start + stage));
            collectMarked(start, Math.min(to, start + stage));
        }
    }

    private void searchRest(int searched, int leading) {
        scorer.assumeAbsent(searched, -1);
        if (leading == 0) {
            blocks.search(from, to, null);
            return;
        }
        if (searched < leading || leading == 1) {
            markLed(searched);
            scorer.marks.reset(scorer.size);
            visited.addTo(led);
        }
        blocks.search(from, to, led);
    }

    private void collectMarked(int start, int end) {
        while (scorer.nextBatch(start, end)) {
            visited.visit(scorer.batch);
            collector.collect();
        }
    }

    /** Returns how many terms lead. One that is much commoner than all before it is cheaper to look up than to read. */
    private int chooseLeading(long budget) {
        int[] wanted = scorer.plan.wanted;
        long postings = 0;
        for (int term = 0; term < wanted.length; term++) {
            Column column = scorer.column(wanted[term]);
            int more = column.postings();
            if (more > scorer.size / COMMON
                    || (term > 0 && column.storesMaxima() && more > GAP * postings + (long) GAPK * collector.top.k())) {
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
        if (led.length < Bits.words(scorer.size)) {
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

    /**
     * Collects the documents whose only leading term is this one, in stages between which its cutoff rises. Returns
     * false, and leaves the rest, if the cutoff stays so low that blocks are the better way.
     */
    private boolean searchAlone(int term, int leading) {
        scorer.assumeAbsent(leading, term);
        Column column = scorer.column(scorer.plan.wanted[term]);
        long enough = Math.max(SEED, collector.top.k());
        for (int start = from, end; start < to; start = end, enough *= 3) {
            float cutoff = cutoffs.cutoff(term, collector.least(start));
            if (cutoff >= column.max()) {
                break;
            }
            long above = 1 + column.estimateAbove(cutoff);
            if (start - from > (to - from) / 16 && above * (to - start) / scorer.size > scaled(GIVEUP, GIVEK)) {
                return false;
            }
            long stage = Long.SIZE + scorer.size * enough / above;
            end = 2 * stage >= to - start ? to : (start + (int) stage) & -Long.SIZE;
            column.mark(start, end, cutoff, scorer.kernels, scorer.marks);
            collectMarked(start, end);
        }
        return true;
    }
}
