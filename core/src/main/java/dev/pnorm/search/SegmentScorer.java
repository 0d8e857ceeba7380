package dev.pnorm.search;

import dev.pnorm.column.Batch;
import dev.pnorm.column.Column;
import dev.pnorm.column.Marks;
import dev.pnorm.eval.Evaluator;
import dev.pnorm.eval.Inputs;
import dev.pnorm.eval.Node;
import dev.pnorm.eval.StrictReading;
import dev.pnorm.eval.Tile;
import dev.pnorm.index.Deletions;
import dev.pnorm.index.LiveSegment;
import dev.pnorm.kernel.Kernels;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Joins a plan to the evaluator, one segment at a time: mark documents, take them in batches, filter and score each.
 * It is scratch space for one thread, and holds a plan only between {@link #open} and {@link #close}.
 */
@SuppressWarnings("NullAway") // The fields that refer to a plan are set by open() and enter(), and cleared by close().
final class SegmentScorer {
    /** A batch of a very wide query takes milliseconds, so the deadline is also checked after this many columns. */
    private static final int COLUMNS_PER_CHECK = 32;

    final Marks marks = new Marks();
    final Batch batch = new Batch();
    final Evaluator evaluator = new Evaluator();
    final Deadline deadline = new Deadline();
    final int[] indexes = new int[Evaluator.MAX_LANES];
    /** The scores of the batch, by lane. */
    final float[] scores = new float[Evaluator.MAX_LANES];

    Plan plan;
    Kernels kernels;
    Deletions deletions;
    int segment;
    int size;

    private final StrictReading strictReading = new StrictReading();
    private final Inputs weights = this::loadWeights;
    private final Inputs maxima = this::loadMaxima;
    private final Inputs extremes = this::loadExtreme;
    private final StrictReading.Presence presence = this::addPresent;
    private int firstBlock;
    private int blocks;
    private int columnsRead;
    private int absent;
    private int present;

    void open(Plan opened, Kernels chosen) {
        plan = opened;
        kernels = chosen;
    }

    /** Lets go of the index, which may be replaced while this scratch space waits in its pool. */
    void close() {
        plan = null;
        deletions = null;
        deadline.clear();
        evaluator.release();
    }

    void enter(int index) {
        LiveSegment live = plan.snapshot.segments().get(index);
        segment = index;
        size = live.segment().size();
        deletions = live.deletions();
        marks.reset(size);
        absent = 0;
    }

    Column column(int slot) {
        return plan.slots[slot].column(segment);
    }

    /** Returns the column of a wanted term, counted from the rarest. */
    Column wanted(int term) {
        return column(plan.wanted[term]);
    }

    /** Returns a document's number in the snapshot. A deleted one gets that of the next live one. */
    int numberOf(int document) {
        return plan.snapshot.base(segment) + deletions.liveBefore(document);
    }

    /**
     * Promises that the documents to come lack the first {@code leading} of the wanted terms, but for one, or -1. Their
     * columns are then not read.
     */
    void assumeAbsent(int leading, int except) {
        absent = leading;
        present = except;
    }

    /** Returns the number of postings that {@link #markCover} reads. */
    long coverPostings() {
        if (plan.filter == null || plan.filter.cover == null) {
            return Long.MAX_VALUE;
        }
        long postings = 0;
        for (int slot : plan.filter.cover) {
            postings += column(slot).postings();
        }
        return postings;
    }

    /** Marks the documents in a range that may pass the plan's filter. */
    void markCover(int from, int to) {
        if (plan.filter == null || plan.filter.cover == null) {
            marks.addRange(from, to);
            return;
        }
        for (int slot : plan.filter.cover) {
            read(slot).mark(from, to, 0, kernels, marks);
        }
    }

    /** Counts the batch's documents, or those whose numbers pass a test. */
    int count(@Nullable IntPredicate test) {
        if (test == null) {
            return batch.count();
        }
        int count = 0;
        for (int lane = batch.assignLanes() - 1; lane >= 0; lane--) {
            int document = batch.documentAt(lane);
            count += batch.isIn(batch.masks(), document) && test.test(numberOf(document)) ? 1 : 0;
        }
        return count;
    }

    /** Moves the next of the documents that are marked in a range to the batch. Returns false if none is left. */
    boolean nextBatch(int from, int to) {
        deadline.check();
        return marks.moveTo(batch, from, to);
    }

    /** Drops from the batch the documents that are deleted or fail the plan's filter. */
    void filter() {
        dropDeleted();
        if (plan.filter != null) {
            retain(plan.filter.condition, batch.masks());
        }
    }

    /** Does {@link #filter} for a batch that came from {@link #markCover}. */
    void filterCovered() {
        if (plan.filter != null && plan.filter.coverIsExact) {
            dropDeleted();
        } else {
            filter();
        }
    }

    private void dropDeleted() {
        long[] masks = batch.masks();
        for (int entry = 1; deletions.count() > 0 && entry <= batch.size(); entry++) {
            masks[entry] &= ~deletions.word(batch.word(entry));
        }
    }

    /** Clears the bits of the documents that do not strictly match, in masks that go by the batch's entries. */
    void retain(Node node, long[] masks) {
        strictReading.retain(node, presence, masks, batch.size() + 1);
    }

    /** Scores the batch and returns the number of lanes. */
    int score() {
        int lanes = batch.assignLanes();
        if (lanes > 0) {
            evaluator.evaluate(plan.program, kernels, weights, lanes, scores, 0);
        }
        return lanes;
    }

    /** Returns the score of a document with no terms, which no document without a wanted term exceeds. */
    float scoreOfEmpty() {
        if (!plan.negates) {
            return 0;
        }
        evaluator.evaluate(plan.program, kernels, (slot, negated, tile) -> tile.constant(0, 1), 1, scores, 0);
        return scores[0];
    }

    /** Returns a score that none of the segment's documents exceeds. */
    float bound() {
        evaluator.evaluate(plan.program, kernels, extremes, 1, scores, 0);
        return scores[0];
    }

    /** Writes, for each block in a range, a score that none of its documents exceeds. */
    void bound(int fromBlock, int toBlock, float[] bounds) {
        for (firstBlock = fromBlock; firstBlock < toBlock; firstBlock += blocks) {
            deadline.check();
            blocks = Math.min(Evaluator.MAX_LANES, toBlock - firstBlock);
            evaluator.evaluate(plan.program, kernels, maxima, blocks, bounds, firstBlock);
        }
    }

    void addPresent(int slot, long[] among, long[] into, int words) {
        if (!isAbsent(slot)) {
            read(slot).addPresent(batch, among, into);
        }
    }

    private void loadWeights(int slot, boolean negated, Tile tile) {
        if (isAbsent(slot)) {
            tile.constant(0, 1);
        } else {
            read(slot).load(batch, plan.slots[slot].factor(), tile);
        }
    }

    private void loadMaxima(int slot, boolean negated, Tile tile) {
        if (negated || isAbsent(slot)) {
            loadExtreme(slot, negated, tile);
        } else {
            read(slot).loadMaxima(firstBlock, blocks, kernels, plan.slots[slot].factor(), tile);
        }
    }

    /** Gives every lane the most favourable weight that the slot has anywhere in the segment. */
    void loadExtreme(int slot, boolean negated, Tile tile) {
        float value = isAbsent(slot)
                ? 0
                : negated ? column(slot).floor() : column(slot).max();
        tile.constant(value, plan.slots[slot].factor());
    }

    private boolean isAbsent(int slot) {
        return plan.rarity[slot] < absent && plan.rarity[slot] != present;
    }

    private Column read(int slot) {
        if (++columnsRead % COLUMNS_PER_CHECK == 0) {
            deadline.check();
        }
        return column(slot);
    }
}
