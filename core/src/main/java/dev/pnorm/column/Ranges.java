package dev.pnorm.column;

import java.util.Arrays;

/** A reusable list of ascending ranges of ints. A range that touches or overlaps the one before it joins it. */
public final class Ranges {
    /** Entries count from 1. Entry 0 ends before anything begins, so the first range needs no case of its own. */
    int[] starts = {0, 0};

    int[] ends = {-1, 0};
    int last;

    /** Empties the list, and makes room for that many ranges. */
    public void reset(int capacity) {
        if (starts.length < capacity + 2) {
            starts = Arrays.copyOf(starts, Math.max(capacity + 2, 2 * starts.length));
            ends = Arrays.copyOf(ends, starts.length);
        }
        last = 0;
    }

    public void add(int start, int end) {
        starts[last + 1] = start;
        last += (ends[last] - start) >>> 31;
        ends[last] = end;
    }

    /** Returns the number of ranges. Their entries run from 1 to this. */
    public int size() {
        return last;
    }

    public int start(int entry) {
        return starts[entry];
    }

    public int end(int entry) {
        return ends[entry];
    }
}
