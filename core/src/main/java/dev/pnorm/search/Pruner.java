package dev.pnorm.search;

import dev.pnorm.column.Bits;
import dev.pnorm.column.Blocks;
import dev.pnorm.column.Column;
import dev.pnorm.column.Visited;
import java.util.Arrays;

/**
 * Finds the best documents in a range of a segment while scoring few of them.
 *
 * <p>The rarest of the wanted terms <em>lead</em>. They and the next rarest are <em>checked</em>: one pass over the
 * postings, with no arithmetic, tells which documents have them. That splits the documents in three:
 *
 * <ol>
 *   <li>Those with a leading term and another checked one are few and score well. All are scored, for a threshold.
 *   <li>Those with a leading term alone are scored only if its weight is above its {@link Cutoffs cutoff}.
 *   <li>Those with no leading term seldom reach the threshold at all. If they can, {@link BlockSearch} takes them.
 * </ol>
 *
 * <p>If even the rarest terms have many postings, none leads and all is done by blocks. {@link Costs} chooses only
 * how the work is done. A document is skipped only when an exact bound rules it out.
 */
final class Pruner {
    private final SegmentScorer scorer;
    private final Collector collector;
    private final Costs costs;
    private final Cutoffs cutoffs;
    private final BlockSearch blocks;
    private final Visited visited = new Visited();
    /** The documents that have one of the first {@link #ledTerms} terms. */
    private long[] led = {};

    private final BlockSearch.Among amongLed = word -> led[word];
    private final BlockSearch.Among amongOthers = word -> ~led[word];

    private int ledTerms;
    private int from;
    private int to;

    Pruner(SegmentScorer scorer, Collector collector) {
        this.scorer = scorer;
        this.collector = collector;
        costs = new Costs(scorer, collector.top);
        cutoffs = new Cutoffs(scorer);
        blocks = new BlockSearch(scorer, collector);
    }

    /** Collects the best documents of a range of the scorer's segment. */
    void search(int start, int end) {
        from = start;
        to = end;
        ledTerms = 0;
        visited.reset(scorer.size);
        if (costs.filterIsEnough()) {
            searchInOrder();
            return;
        }
        int leading = costs.leadingTerms();
        int checked = costs.checkedTerms(leading);
        if (leading > 0 && !costs.tooManyToScore(markShared(leading, checked))) {
            searchByLeading(leading, checked);
        } else if (costs.tooFewBlocks()) {
            scorer.marks.reset(scorer.size);
            searchInOrder();
        } else {
            searchByBlocks(costs.rareTerms());
        }
    }

    /** Goes on from {@link #markShared}. */
    private void searchByLeading(int leading, int checked) {
        cutoffs.compute(leading, checked);
        collectMarked(from, to);
        int searched = 0;
        while (searched < leading && searchAlone(searched, checked)) {
            searched++;
        }
        searchRest(searched);
    }

    /** Rare terms make most of a block's bound but are in few of its documents, so those are searched apart. */
    private void searchByBlocks(int rare) {
        if (rare > 0 && scorer.bound() >= collector.least(from)) {
            led(rare);
            blocks.search(from, to, amongLed);
        }
        searchRest(rare);
    }

    /** Scores all that pass the filter, in stages, for as long as any document could still get in. */
    private void searchInOrder() {
        float bound = scorer.bound();
        for (int start = from, stage = Blocks.ALIGNMENT; start < to; start += stage, stage *= 4) {
            if (bound < collector.least(start)) {
                return;
            }
            scorer.markCover(start, Math.min(to, start + stage));
            collectMarked(start, Math.min(to, start + stage));
        }
    }

    /** Marks the documents of the first kind, and returns about how many there are. */
    private long markShared(int leading, int checked) {
        long shared = 0;
        for (int term = 1; term < checked; term++) {
            scorer.deadline.check();
            Column column = scorer.wanted(term);
            long[] bits = column.bits();
            if (bits == null || term < leading) {
                shared += column.markIn(from, to, led(Math.min(term, leading)), scorer.marks);
                continue;
            }
            for (int rarer = 0; rarer < leading; rarer++) {
                shared += scorer.wanted(rarer).markIn(from, to, bits, scorer.marks);
            }
        }
        return shared;
    }

    /** Returns the documents that have one of so many of the rarest terms. */
    private long[] led(int terms) {
        if (led.length < Bits.words(scorer.size)) {
            led = new long[Bits.words(scorer.size)];
        }
        if (ledTerms == 0 || ledTerms > terms) {
            Arrays.fill(led, from >>> Bits.WORD_SHIFT, Bits.words(to), 0);
            ledTerms = 0;
        }
        for (; ledTerms < terms; ledTerms++) {
            scorer.deadline.check();
            scorer.wanted(ledTerms).addTo(from, to, led);
        }
        return led;
    }

    /**
     * Collects the documents whose only checked term is this one, in stages between which its cutoff rises. Returns
     * false, and leaves the rest, if the cutoff stays so low that blocks are the better way.
     */
    private boolean searchAlone(int term, int checked) {
        scorer.assumeAbsent(checked, term);
        Column column = scorer.wanted(term);
        long wanted = costs.firstStage();
        for (int start = from, end; start < to; start = end, wanted *= 3) {
            float cutoff = cutoffs.cutoff(term, collector.least(start));
            if (cutoff >= column.max()) {
                break;
            }
            long above = 1L + column.estimateAbove(cutoff);
            if (start - from > (to - from) / 16 && costs.blocksAreCheaperThan(above * (to - start) / scorer.size)) {
                return false;
            }
            long stage = Long.SIZE + scorer.size * wanted / above;
            end = 2 * stage >= to - start ? to : (start + (int) stage) & -Long.SIZE;
            column.mark(start, end, cutoff, scorer.kernels, scorer.marks);
            collectMarked(start, end);
        }
        return true;
    }

    /** Collects the documents that were not visited and have none of so many of the rarest terms. */
    private void searchRest(int searched) {
        scorer.assumeAbsent(searched, -1);
        // Without a wanted term, a document is a hit only by satisfying the strict reading.
        boolean mayHit = searched < scorer.plan.wanted.length || scorer.plan.matchesEmpty;
        if (mayHit && scorer.bound() >= collector.least(from)) {
            visited.addTo(led(searched));
            blocks.search(from, to, amongOthers);
        }
    }

    private void collectMarked(int start, int end) {
        while (scorer.nextBatch(start, end)) {
            visited.visit(scorer.batch);
            collector.collect();
        }
    }
}
