package dev.pnorm.search;

import dev.pnorm.column.Batch;
import dev.pnorm.column.Bits;
import dev.pnorm.column.Column;
import dev.pnorm.eval.Evaluator;

/** For each block of a range of documents, a score that none of the block's documents exceeds. */
final class BlockBounds {
    private static final int PER_WORD_SHIFT = Bits.WORD_SHIFT - Column.BLOCK_SHIFT;
    private static final int SAMPLES = 1024;

    private final SegmentScorer scorer;
    private final TopK sample = new TopK();
    private float[] bounds = {};
    private int first;
    private int end;

    BlockBounds(SegmentScorer scorer) {
        this.scorer = scorer;
    }

    /** Bounds the blocks of a range of the scorer's segment. */
    void compute(int from, int to) {
        first = from >>> Column.BLOCK_SHIFT;
        end = Bits.words(to) << PER_WORD_SHIFT;
        if (bounds.length < end) {
            bounds = new float[end];
        }
        scorer.bound(first, end, bounds);
    }

    float boundOf(int document) {
        return bounds[document >>> Column.BLOCK_SHIFT];
    }

    /** Estimates the bound that about {@code blocks} blocks reach. */
    float reachedBy(int blocks) {
        int stride = stride();
        int rank = Math.max(2, blocks / stride);
        sample.reset(rank, 0, Long.MAX_VALUE);
        for (int block = first; block < end; block += stride) {
            long key = TopK.key(bounds[block], block);
            if (sample.admits(key)) {
                sample.add(key);
            }
        }
        return sample.finish() < rank ? 0 : TopK.score(sample.keyAt(rank - 1));
    }

    /** Estimates how many blocks reach a score. */
    int reaching(float least) {
        int stride = 4 * stride();
        int count = 0;
        for (int block = first; block < end; block += stride) {
            count += bounds[block] >= least ? stride : 0;
        }
        return count;
    }

    /** Marks the documents of the blocks in a range that reach a score. */
    void mark(float least, int from, int to) {
        int last = (to - 1) >>> Column.BLOCK_SHIFT;
        for (int at = from >>> Column.BLOCK_SHIFT; at <= last; at += Evaluator.MAX_LANES) {
            int[] blocks = scorer.indexes;
            int count = scorer.kernels.select(bounds, at, Math.min(last + 1, at + Evaluator.MAX_LANES), least, blocks);
            for (int i = 0; i < count; i++) {
                int word = blocks[i] >>> PER_WORD_SHIFT;
                scorer.marks.addWord(word, Column.blockMask(blocks[i]) & Bits.below(to, word));
            }
        }
    }

    /** Drops from the batch the documents of the blocks that do not reach a score. */
    void retain(float least, Batch batch) {
        long[] masks = batch.masks();
        int below = Float.floatToRawIntBits(least) - 1;
        for (int entry = 1; entry <= batch.size(); entry++) {
            long reaching = 0;
            for (int i = 0; i < 1 << PER_WORD_SHIFT; i++) {
                int bound = Float.floatToRawIntBits(bounds[(batch.word(entry) << PER_WORD_SHIFT) + i]);
                reaching |= Column.blockMask(i) & (below - bound) >> 31;
            }
            masks[entry] &= reaching;
        }
    }

    private int stride() {
        return (end - first) / SAMPLES | 1;
    }
}
