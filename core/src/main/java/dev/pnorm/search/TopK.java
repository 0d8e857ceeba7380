package dev.pnorm.search;

import java.util.Arrays;

/**
 * Keeps the best k documents. Each is one long, its key, and a greater key ranks first. Keys gather in a buffer that is
 * cut back to k now and then, which costs a few cycles for each where a heap would mispredict a branch at every level.
 */
final class TopK {
    private static final int SLACK = 16;
    private static final int INSERTION_SORTED = 8;

    private long[] keys = new long[64];
    private int size;
    private int k;
    /** Keys at or below this are out. */
    private long floor;
    /** Keys at or above this were on earlier pages. */
    private long ceiling;

    private boolean full;
    private int random;

    /** Scores are not negative, so their bits order as they do. Among equals the earlier document wins, from -1 on. */
    static long key(float score, int number) {
        return (long) Float.floatToRawIntBits(score) << 32 | ((long) Integer.MAX_VALUE - number);
    }

    static float score(long key) {
        return Float.intBitsToFloat((int) (key >>> 32));
    }

    static int number(long key) {
        return Integer.MAX_VALUE - (int) key;
    }

    void reset(int wanted, float minScore, long after) {
        k = wanted;
        floor = key(minScore, Integer.MAX_VALUE);
        ceiling = after;
        size = 0;
        full = false;
    }

    int k() {
        return k;
    }

    /** Returns false if no document with that score gets in. */
    boolean mayAdmit(float score) {
        return key(score, 0) > floor;
    }

    boolean admits(long key) {
        return key > floor && key < ceiling;
    }

    /** Adds a key that it {@link #admits}. */
    void add(long key) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
        }
        keys[size++] = key;
        if (size >= 2L * k + SLACK) {
            cut();
        }
    }

    /** Returns the least score with which a document of that number, or a later one, can still get in. */
    float least(int number) {
        if (size > k + (long) k / 4 || (size >= k && !full)) {
            cut();
        }
        return number > number(floor) ? Math.nextUp(score(floor)) : score(floor);
    }

    /** Puts the best keys first, in rank order, and returns how many there are. */
    int finish() {
        if (size > k) {
            cut();
        }
        sort(0, size);
        return size;
    }

    long keyAt(int rank) {
        return keys[rank];
    }

    private void cut() {
        for (int from = 0, to = size; to - from > 1; ) {
            int pivot = partition(from, to);
            from = pivot <= k - 1 ? pivot + 1 : from;
            to = pivot >= k - 1 ? pivot : to;
        }
        size = k;
        floor = keys[k - 1];
        full = true;
    }

    private void sort(int start, int end) {
        int from = start;
        while (end - from > INSERTION_SORTED) {
            int pivot = partition(from, end);
            sort(from, pivot);
            from = pivot + 1;
        }
        for (int i = from + 1; i < end; i++) {
            long key = keys[i];
            for (int at = from; at < i; at++) {
                long swap = (key ^ keys[at]) & ((keys[at] - key) >> 63);
                keys[at] ^= swap;
                key ^= swap;
            }
            keys[i] = key;
        }
    }

    /** Moves the keys that are greater than a random one before it, with no branch on them, and returns its place. */
    private int partition(int from, int to) {
        long[] array = keys;
        random = random * 1_664_525 + 1_013_904_223;
        int chosen = from + (int) ((Integer.toUnsignedLong(random) * (to - from)) >>> 32);
        long pivot = array[chosen];
        array[chosen] = array[to - 1];
        int place = from;
        for (int i = from; i < to - 1; i++) {
            long key = array[i];
            array[i] = array[place];
            array[place] = key;
            place += (int) ((pivot - key) >>> 63);
        }
        array[to - 1] = array[place];
        array[place] = pivot;
        return place;
    }
}
