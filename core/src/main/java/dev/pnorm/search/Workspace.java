package dev.pnorm.search;

import dev.pnorm.Backend;
import dev.pnorm.kernel.KernelChoice;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.agrona.BitUtil;

/**
 * All the scratch space of one search. Workspaces are pooled by the number of processors, not kept per thread, so a
 * million virtual threads share a handful. No one waits: a search that finds the pool empty makes its own.
 */
final class Workspace implements AutoCloseable {
    private static final int POOLED = BitUtil.findNextPositivePowerOfTwo(
            Math.max(8, 2 * Runtime.getRuntime().availableProcessors()));
    /** Keeps each place in the pool on a cache line of its own. */
    private static final int SPACING = 16;

    /** Scoring this many documents is quicker than deciding which of them to score. */
    private static final int UNPRUNED = 64;

    private static final AtomicReferenceArray<Workspace> POOL = new AtomicReferenceArray<>(POOLED * SPACING);

    final SegmentScorer scorer = new SegmentScorer();
    final Collector collector = new Collector(scorer);
    final Pruner pruner = new Pruner(scorer, collector);
    final Candidates candidates = new Candidates(scorer, collector);

    private Workspace() {}

    /** Takes a workspace and opens the plan in it. Its deadline is the caller's to set. */
    static Workspace open(Plan plan, Backend backend) {
        Workspace workspace = take();
        workspace.scorer.open(plan, KernelChoice.kernels(backend));
        return workspace;
    }

    /** Collects the best documents in a range of a segment, which begins at a multiple of {@code Blocks.ALIGNMENT}. */
    void search(Request request, int segment, int from, int to) {
        scorer.enter(segment);
        if (request.exhaustive() || to - from <= UNPRUNED) {
            scorer.marks.addRange(from, to);
            while (scorer.nextBatch(from, to)) {
                collector.collect();
            }
        } else {
            pruner.search(from, to);
        }
    }

    @Override
    public void close() {
        scorer.close();
        collector.close();
        for (int attempt = 0; attempt < POOLED; attempt++) {
            if (POOL.compareAndSet(place(attempt), null, this)) {
                return;
            }
        }
    }

    private static Workspace take() {
        for (int attempt = 0; attempt < POOLED; attempt++) {
            Workspace pooled = POOL.get(place(attempt));
            if (pooled != null && POOL.compareAndSet(place(attempt), pooled, null)) {
                return pooled;
            }
        }
        return new Workspace();
    }

    /** A thread starts at the same place each time, and so tends to get the workspace that is in its core's cache. */
    private static int place(int attempt) {
        return ((System.identityHashCode(Thread.currentThread()) + attempt) & (POOLED - 1)) * SPACING;
    }
}
