package dev.pnorm.search;

import dev.pnorm.column.Blocks;
import dev.pnorm.column.Column;

/**
 * The estimates by which a {@link Pruner} chooses its way through the scorer's segment. They decide speed, never
 * results. All rest on three costs: reading a posting takes under 1 ns, scoring a scattered document about 20, and a
 * search by blocks about 100 µs for each million documents, and more as k grows. Time is flat within a factor of two of
 * every constant here.
 */
final class Costs {
    /** Leading terms may have this many postings, for each million documents and for each hit that is asked for. */
    private static final int POSTINGS_PER_MILLION = 14_000;

    private static final int POSTINGS_PER_HIT = 1500;

    /** A search by blocks takes about as long as scoring this many scattered documents. */
    private static final int DOCUMENTS_PER_MILLION = 6000;

    private static final int DOCUMENTS_PER_HIT = 100;

    /** Scoring a document takes about as long as reading this many postings. */
    private static final int POSTINGS_PER_DOCUMENT = 30;

    /** To have a term, or one of some terms, is common if over one document in this many does. */
    private static final int COMMON = 8;

    /** With fewer, blocks are bounded well enough as they are. */
    private static final int LEAST_RARE_TERMS = 3;

    private static final int FEW_BLOCKS = 512;
    private static final int MANY_TERMS = 16;

    private final SegmentScorer scorer;
    private final TopK top;

    Costs(SegmentScorer scorer, TopK top) {
        this.scorer = scorer;
        this.top = top;
    }

    /** Returns whether to score just what passes the filter: little does, or all that does has the same score. */
    boolean filterIsEnough() {
        return scorer.plan.model.binary() || scorer.coverPostings() <= budget() / 4;
    }

    /** Returns how many terms lead. One that is much commoner than all before it is cheaper to look up than to read. */
    int leadingTerms() {
        int terms = scorer.plan.wanted.length;
        long postings = 0;
        for (int term = 0; term < terms; term++) {
            Column column = scorer.wanted(term);
            // The more hits are asked for, the likelier it is that a commoner term alone can supply some.
            boolean muchCommoner = column.postings() > 8 * postings + (long) DOCUMENTS_PER_HIT * top.k();
            if (isCommon(column) || (term > 0 && column.storesMaxima() && muchCommoner)) {
                return term;
            }
            if (postings + column.postings() > budget() || term == Cutoffs.MAX_TERMS) {
                return 0;
            }
            postings += column.postings();
        }
        return terms;
    }

    /** Returns how many terms are checked: beyond the leading ones, those for which that is cheaper than scoring. */
    int checkedTerms(int leading) {
        long postings = 0;
        for (int term = 0; term < leading; term++) {
            postings += scorer.wanted(term).postings();
        }
        long allowance = POSTINGS_PER_DOCUMENT * postings;
        int checked = leading;
        for (; checked < scorer.plan.wanted.length && leading > 0; checked++) {
            Column column = scorer.wanted(checked);
            allowance -= column.bits() == null ? column.postings() : postings;
            if (allowance < 0 || isCommon(column)) {
                break;
            }
        }
        return checked;
    }

    /** Returns how many terms are rare enough that, in a block, the few documents with one are worth picking out. */
    int rareTerms() {
        int terms = scorer.plan.wanted.length;
        long postings = 0;
        int rare = 0;
        for (; rare < terms; rare++) {
            postings += scorer.wanted(rare).postings();
            if (postings > scorer.size / COMMON) {
                break;
            }
        }
        // With no idf to discount them, common terms can keep bounds loose all by themselves.
        boolean pays = rare >= LEAST_RARE_TERMS && 2 * partOfBounds(0, rare) >= partOfBounds(rare, terms);
        return pays ? rare : 0;
    }

    /** Estimates what some terms add to the square of a block's bound. */
    private float partOfBounds(int fromTerm, int toTerm) {
        float sum = 0;
        for (int term = fromTerm; term < toTerm; term++) {
            Column column = scorer.wanted(term);
            float weight = column.max() * scorer.plan.slots[scorer.plan.wanted[term]].factor();
            sum += Math.min(1, (float) Blocks.SIZE * column.postings() / scorer.size) * weight * weight;
        }
        return sum;
    }

    /** Each round of a search by blocks visits every term. With many, that costs more than it saves in a small segment. */
    boolean tooFewBlocks() {
        return scorer.size <= FEW_BLOCKS * Blocks.SIZE && scorer.plan.wanted.length >= MANY_TERMS;
    }

    boolean tooManyToScore(long documents) {
        return documents > budget() / 3;
    }

    /** Returns how many documents to score before a cutoff is first raised. */
    long firstStage() {
        return Math.max(128, top.k());
    }

    boolean blocksAreCheaperThan(long documents) {
        return documents > scaled(DOCUMENTS_PER_MILLION, DOCUMENTS_PER_HIT);
    }

    /** Such a term is in so many of any other's documents that checking for it rules out too few. */
    private boolean isCommon(Column column) {
        return column.postings() > scorer.size / COMMON;
    }

    private long budget() {
        return scaled(POSTINGS_PER_MILLION, POSTINGS_PER_HIT);
    }

    /** A search by blocks also has a fixed cost, about that of 8,192 documents. */
    private long scaled(int perMillion, int perHit) {
        return (long) perMillion * (scorer.size + 8192) / 1_000_000 + (long) perHit * top.k();
    }
}
