package dev.pnorm.search;

import dev.pnorm.Hit;
import dev.pnorm.index.Snapshot;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The outcome of a search, in arrays that the next search can reuse. */
public final class Ranking {
    private @Nullable Snapshot snapshot;
    private long[] keys = {};
    private boolean[] strict = {};
    private int size;
    private long scored;

    public int size() {
        return size;
    }

    public int number(int rank) {
        return TopK.number(keys[Objects.checkIndex(rank, size)]);
    }

    public float score(int rank) {
        return TopK.score(keys[Objects.checkIndex(rank, size)]);
    }

    public boolean isStrict(int rank) {
        return strict[Objects.checkIndex(rank, size)];
    }

    public Hit hit(int rank) {
        int number = number(rank);
        return new Hit(Objects.requireNonNull(snapshot).id(number), number, score(rank), isStrict(rank));
    }

    /** Returns how many documents the search scored. */
    public long scored() {
        return scored;
    }

    void clear() {
        snapshot = null;
        size = 0;
        scored = 0;
    }

    /** Takes the hits that a collector found. It has none unless this completes. */
    void fill(SegmentScorer scorer, Collector collector, Candidates candidates) {
        int count = collector.top.finish();
        if (keys.length < count) {
            keys = new long[count];
            strict = new boolean[count];
        }
        int[] numbers = candidates.numbers(count);
        for (int rank = 0; rank < count; rank++) {
            keys[rank] = collector.top.keyAt(rank);
            numbers[rank] = TopK.number(keys[rank]);
        }
        if (scorer.plan.hitsAreStrict) {
            Arrays.fill(strict, 0, count, true);
        } else {
            candidates.matchStrictly(numbers, count, strict);
        }
        snapshot = scorer.plan.snapshot;
        scored = collector.scored;
        size = count;
    }
}
