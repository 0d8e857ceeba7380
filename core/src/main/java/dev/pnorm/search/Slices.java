package dev.pnorm.search;

import dev.pnorm.column.Blocks;
import dev.pnorm.index.LiveSegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.agrona.BitUtil;

/**
 * Spreads one search over an executor, in slices of segments. The calling thread takes slices too, and waits only for
 * helpers that have started, so a busy or single-threaded executor can slow nothing down and block no one.
 */
final class Slices {
    /** Below this, waking a thread takes about as long as the search. */
    private static final long WORTHWHILE_POSTINGS = 100_000;

    private static final int THREADS = Math.max(2, Runtime.getRuntime().availableProcessors());

    private final Plan plan;
    private final Request request;
    private final Deadline deadline = new Deadline();
    private final List<Slice> slices = new ArrayList<>();
    private final AtomicInteger next = new AtomicInteger();

    private record Slice(int segment, int from, int to) {}

    private record Found(long[] keys, long scored) {}

    Slices(Plan plan, Request request, Deadline limit) {
        this.plan = plan;
        this.request = request;
        deadline.copy(limit);
        int length = BitUtil.align(plan.snapshot.size() / THREADS + 1, Blocks.ALIGNMENT);
        List<LiveSegment> segments = plan.snapshot.segments();
        for (int segment = 0; segment < segments.size(); segment++) {
            int size = segments.get(segment).segment().size();
            for (int from = 0; from < size; from += length) {
                slices.add(new Slice(segment, from, Math.min(size, from + length)));
            }
        }
    }

    static boolean areWorthwhile(Plan plan) {
        long postings = 0;
        for (Slot slot : plan.slots) {
            postings += slot.postings();
        }
        return postings >= WORTHWHILE_POSTINGS;
    }

    /** Leaves the best hits of all the slices in the workspace's collector. */
    void search(Workspace workspace, Executor executor) {
        List<Helper> helpers = new ArrayList<>();
        try {
            while (helpers.size() < Math.min(THREADS, slices.size()) - 1) {
                Helper helper = new Helper();
                executor.execute(helper);
                helpers.add(helper);
            }
        } catch (RejectedExecutionException full) {
            // The threads that there are do the rest.
        }
        try {
            takeSlices(workspace);
        } finally {
            next.set(slices.size());
            helpers.forEach(Helper::await);
        }
        for (Helper helper : helpers) {
            helper.addTo(workspace.collector);
        }
    }

    private void takeSlices(Workspace workspace) {
        for (int index; (index = next.getAndIncrement()) < slices.size(); ) {
            Slice slice = slices.get(index);
            workspace.search(request, slice.segment(), slice.from(), slice.to());
        }
    }

    private final class Helper implements Runnable {
        private final AtomicBoolean claimed = new AtomicBoolean();
        private final CompletableFuture<Found> found = new CompletableFuture<>();

        @Override
        public void run() {
            if (claimed.compareAndSet(false, true)) {
                found.completeAsync(this::help, Runnable::run);
            }
        }

        private Found help() {
            try (Workspace workspace = Workspace.open(plan, request.backend())) {
                workspace.scorer.deadline.copy(deadline);
                workspace.collector.start(request);
                takeSlices(workspace);
                TopK top = workspace.collector.top;
                long[] keys = new long[top.finish()];
                Arrays.setAll(keys, top::keyAt);
                return new Found(keys, workspace.collector.scored);
            }
        }

        /** Returns when this helper has ended, or will never start. */
        void await() {
            if (claimed.compareAndSet(false, true)) {
                found.complete(new Found(new long[0], 0));
            }
            found.handle((result, failure) -> this).join();
        }

        void addTo(Collector collector) {
            try {
                for (long key : found.join().keys()) {
                    if (collector.top.admits(key)) {
                        collector.top.add(key);
                    }
                }
                collector.scored += found.join().scored();
            } catch (CompletionException failure) {
                throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
            }
        }
    }
}
