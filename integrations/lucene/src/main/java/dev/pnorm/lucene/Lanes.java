package dev.pnorm.lucene;

import dev.pnorm.eval.Inputs;
import dev.pnorm.eval.StrictReading;
import dev.pnorm.eval.Tile;
import java.io.IOException;
import java.util.Arrays;
import org.apache.lucene.util.ArrayUtil;

/** Gives a run of candidates a lane each, and offers their weights to the evaluator and to the strict reading. */
final class Lanes implements Inputs, StrictReading.Presence {
    /** A cursor with this many postings for each lane is searched for the lanes' documents, not scanned. */
    private static final int SEARCH_FROM = 32;

    private final Segment segment;
    private final Candidates candidates;

    /** Pairs of a lane and a weight. Each slot has a range of them, in which each cursor's lanes ascend. */
    private int[] lanes = new int[0];

    private float[] weights = new float[0];
    private int pairs;
    private final int[] slotStarts;

    private int first;
    private int count;

    Lanes(Segment segment, Candidates candidates) {
        this.segment = segment;
        this.candidates = candidates;
        this.slotStarts = new int[segment.slots() + 1];
    }

    /** Weighs {@code count} candidates from the one at {@code first} on. A window's runs come in order. */
    void fill(int first, int count) throws IOException {
        this.first = first;
        this.count = count;
        segment.readNorms(candidates.docs, first, count);
        pairs = 0;
        for (int slot = 0; slot < segment.slots(); slot++) {
            for (Cursor cursor : segment.cursorsOf(slot)) {
                take(cursor);
            }
            slotStarts[slot + 1] = pairs;
        }
    }

    private void take(Cursor cursor) {
        int left = cursor.size - cursor.taken;
        if (lanes.length < pairs + Math.min(left, count)) {
            lanes = ArrayUtil.grow(lanes, 2 * (pairs + Math.min(left, count)));
            weights = ArrayUtil.growExact(weights, lanes.length);
        }
        int posting = cursor.taken;
        if (left > SEARCH_FROM * count) {
            for (int lane = 0; lane < count; lane++) {
                int found = Arrays.binarySearch(cursor.docs, posting, cursor.size, candidates.docs[first + lane]);
                if (found >= 0) {
                    add(cursor, found, lane);
                }
                posting = found >= 0 ? found + 1 : ~found;
            }
        } else {
            int last = candidates.docs[first + count - 1];
            for (; posting < cursor.size && cursor.docs[posting] <= last; posting++) {
                int rank = candidates.rank(cursor.docs[posting]);
                if (rank >= 0) {
                    add(cursor, posting, rank - first);
                }
            }
        }
        cursor.taken = posting;
    }

    private void add(Cursor cursor, int posting, int lane) {
        lanes[pairs] = lane;
        weights[pairs++] = cursor.weigher.score(cursor.frequencies[posting], cursor.norms.at(lane));
    }

    @Override
    public void load(int slot, boolean negated, Tile tile) {
        int start = slotStarts[slot];
        int end = slotStarts[slot + 1];
        if (start == end) {
            tile.constant(0, 1);
        } else if (segment.cursorsOf(slot).length == 1) {
            System.arraycopy(lanes, start, tile.lanes(), 0, end - start);
            System.arraycopy(weights, start, tile.values(), 0, end - start);
            tile.sparse(end - start, 1);
        } else {
            float[] best = tile.values();
            Arrays.fill(best, 0, count, 0);
            for (int i = start; i < end; i++) {
                best[lanes[i]] = Math.max(best[lanes[i]], weights[i]);
            }
            tile.filled(1);
        }
    }

    @Override
    public void addPresent(int slot, long[] among, long[] into, int words) {
        for (int i = slotStarts[slot]; i < slotStarts[slot + 1]; i++) {
            int lane = lanes[i];
            into[lane >>> 6] |= among[lane >>> 6] & (1L << lane);
        }
    }
}
