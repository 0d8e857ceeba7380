package dev.pnorm.index;

import dev.pnorm.Weighting;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns each snapshot into the next, one writer at a time, and publishes it. A writer does small merges itself before
 * it publishes. Larger ones run on the executor, one at a time and outside the lock, while writing goes on.
 *
 * @param <V> what readers get in place of a snapshot
 */
public final class SnapshotWriter<V> {
    /** A merge of this size takes a few milliseconds. */
    public static final long SMALL_MERGE_BYTES = 1 << 19;

    /** With this many segments waiting, the executor is not keeping up, and writers slow down by merging them. */
    private static final int MAX_BACKLOG = 16;

    private final Function<Snapshot, V> view;
    private final Executor executor;
    private final MergePolicy policy;
    private final long smallMergeBytes;

    /** Guards the fields below. It is fair, so that a busy writer cannot keep a finished merge waiting. */
    private final Lock lock = new ReentrantLock(true);

    private Snapshot snapshot;
    private @Nullable Merge running;
    private volatile V published;

    public SnapshotWriter(
            Snapshot start, Function<Snapshot, V> view, Executor executor, MergePolicy policy, long smallMergeBytes) {
        this.view = view;
        this.executor = executor;
        this.policy = policy;
        this.smallMergeBytes = smallMergeBytes;
        snapshot = new Snapshot(
                start.schema(),
                start.segments().stream().map(LiveSegment::readyForDeletions).toList());
        published = view.apply(snapshot);
    }

    public V published() {
        return published;
    }

    /** Publishes all of some changes, and returns the result. If anything throws before that, nothing has changed. */
    public V apply(Consumer<Edits> changes) {
        V result;
        lock.lock();
        try {
            Edits edits = new Edits(snapshot);
            changes.accept(edits);
            publish(mergeSmall(edits.finish()));
            result = published;
        } finally {
            lock.unlock();
        }
        startLargeMerge();
        return result;
    }

    private Snapshot mergeSmall(Snapshot edited) {
        Snapshot result = edited;
        while (true) {
            List<LiveSegment> all = result.segments();
            List<LiveSegment> free = all.subList(running == null ? 0 : running.end(all), all.size());
            boolean behind = running != null && free.size() > MAX_BACKLOG;
            Merge merge = policy.choose(free, behind ? Long.MAX_VALUE : smallMergeBytes);
            if (merge == null) {
                return result;
            }
            result = merge.commit(merge.run().readyForDeletions(), result);
        }
    }

    private void publish(Snapshot next) {
        if (next.schema().weighting() == Weighting.CLASSIC && next.schema().analysis() != null) {
            next.leastFrequency(); // Or the first search would wait for it.
        }
        published = view.apply(next);
        snapshot = next;
    }

    private void startLargeMerge() {
        Merge merge = claim();
        if (merge == null) {
            return;
        }
        boolean started = false;
        try {
            executor.execute(() -> runLarge(merge));
            started = true;
        } catch (RejectedExecutionException refused) {
            // The changes are in, so the caller must not hear of a failure. Nor may the segments pile up.
            started = true;
            runLarge(merge);
        } finally {
            if (!started) {
                finish(merge, null);
            }
        }
    }

    private @Nullable Merge claim() {
        lock.lock();
        try {
            if (running != null) {
                return null;
            }
            running = policy.choose(snapshot.segments(), Long.MAX_VALUE);
            return running;
        } finally {
            lock.unlock();
        }
    }

    /** A failure, which can only be for want of memory, leaves the parts in place for a later try. */
    private void runLarge(Merge merge) {
        LiveSegment merged = null;
        try {
            merged = merge.run().readyForDeletions();
        } finally {
            finish(merge, merged);
        }
        startLargeMerge();
    }

    @SuppressWarnings("ReferenceEquality")
    private void finish(Merge merge, @Nullable LiveSegment merged) {
        lock.lock();
        try {
            running = running == merge ? null : running;
            if (merged != null) {
                publish(merge.commit(merged, snapshot));
            }
        } finally {
            lock.unlock();
        }
    }
}
