package dev.pnorm.lucene;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import org.apache.lucene.search.DocAndFloatFeatureBuffer;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.Bits;
import org.jspecify.annotations.Nullable;

/**
 * Finds the documents of a window that could reach a score, and leaves the cursors holding their postings.
 *
 * <p>This is MaxScore over the {@link LinearBound}. Common terms that cannot reach the score by themselves are
 * deferred. The others are read whole and summed. The deferred terms are then looked up only for the documents whose
 * sum leaves them a chance.
 */
final class Sieve {
    /** Large enough to spread the cost of visiting every term, small enough that a window's sums stay in cache. */
    static final int MAX_WINDOW = 1 << 16;

    /** Looking one document up costs about as much as reading this many postings in a row. */
    private static final int PROBE_COST = 8;

    /** The more of the needed sum the deferred terms may supply, the more documents pass, so they get only a part. */
    private static final float DEFERRED_SHARE = 0.5f;

    /** A term with this many times the postings of all rarer ones together is worth deferring beyond that share. */
    private static final int DOMINANCE = 16;

    /** The bound's sum for each document of a window; all 0 between windows. Too large to allocate for each query. */
    private static final ThreadLocal<float[]> SUMS = ThreadLocal.withInitial(() -> new float[MAX_WINDOW]);

    private final LinearBound bound;
    private final Leads leads;
    private final Candidates candidates;
    private final int maxDoc;
    private final DocAndFloatFeatureBuffer block = new DocAndFloatFeatureBuffer();

    /** Every cursor, the commonest first, and for each the postings of the wanted ones that follow it. */
    private final Cursor[] cursors;

    private final long[] rarerPostings;

    /** The cursors that are read whole in this window. */
    private final Cursor[] essential;

    private int essentials;

    /** The cursors that are deferred in this window, and for each the most that those before it add to a sum. */
    private final Cursor[] deferred;

    private final float[] deferredBefore;
    private int deferrals;

    Sieve(Segment segment, LinearBound bound, Leads leads, Candidates candidates) {
        this.bound = bound;
        this.leads = leads;
        this.candidates = candidates;
        maxDoc = segment.maxDoc();
        cursors = segment.cursors().toArray(Cursor[]::new);
        Arrays.sort(cursors, Comparator.comparingLong(Cursor::cost).reversed());
        rarerPostings = new long[cursors.length];
        for (int i = cursors.length - 1; i > 0; i--) {
            rarerPostings[i - 1] = rarerPostings[i] + (bound.wants(cursors[i].slot) ? cursors[i].cost() : 0);
        }
        essential = new Cursor[cursors.length];
        deferred = new Cursor[cursors.length];
        deferredBefore = new float[cursors.length + 1];
    }

    /** Returns the first document from {@code target} on that may be a hit with a wanted term. */
    int nextLead(int target) {
        int next = DocIdSetIterator.NO_MORE_DOCS;
        for (Cursor cursor : cursors) {
            if (isLead(cursor)) {
                next = Math.min(next, cursor.doc());
            }
        }
        return Math.max(next, target);
    }

    /** Takes the documents that have a lead, or with {@code termless} every document. */
    void takeAll(int from, int to, boolean termless, @Nullable Bits accepted) throws IOException {
        reset(from);
        for (Cursor cursor : cursors) {
            if (isLead(cursor)) {
                cursor.read(from, to, 0, block);
                for (int i = 0; i < cursor.size; i++) {
                    candidates.add(cursor.docs[i] - from);
                }
            }
        }
        for (int offset = 0; termless && offset < to - from; offset++) {
            candidates.add(offset);
        }
        candidates.list();
        candidates.retain(accepted);
        for (Cursor cursor : cursors) {
            if (!isLead(cursor)) {
                readForCandidates(cursor, from, to);
            }
        }
        candidates.seal();
    }

    /** Takes the documents with a wanted term whose sum reaches {@code needed}. The cursors have been measured. */
    void takeReaching(int from, int to, float needed, @Nullable Bits accepted) throws IOException {
        reset(from);
        if (partition(needed, false) > 2 * leads.postings()) {
            partition(needed, true);
        }
        float reach = deferredBefore[deferrals];
        for (int i = 0; i < essentials; i++) {
            reach += gain(essential[i]);
        }
        float[] sums = SUMS.get();
        for (int i = 0; i < essentials; i++) {
            Cursor cursor = essential[i];
            cursor.read(from, to, (needed - (reach - gain(cursor))) / bound.slope(cursor.slot), block);
            sum(cursor, sums, from, needed - deferredBefore[deferrals]);
        }
        candidates.list();
        for (int i = deferrals - 1; i >= 0 && candidates.count > 0; i--) {
            readForCandidates(deferred[i], from, to);
            sum(deferred[i], sums, from, Float.POSITIVE_INFINITY);
            candidates.retainReaching(sums, needed - deferredBefore[i]);
        }
        clear(sums, from, to);
        candidates.retain(accepted);
        for (Cursor cursor : cursors) {
            if (!bound.wants(cursor.slot)) {
                readForCandidates(cursor, from, to);
            }
        }
        candidates.seal();
    }

    private boolean isLead(Cursor cursor) {
        return leads.slots().get(cursor.slot);
    }

    private float gain(Cursor cursor) {
        return bound.slope(cursor.slot) * cursor.maxWeight;
    }

    private void reset(int from) {
        candidates.reset(from);
        for (Cursor cursor : cursors) {
            cursor.clear();
        }
    }

    /** Defers what cannot reach the sum, or else all but the leads. Returns the postings of the essential cursors. */
    private long partition(float needed, boolean byLeads) {
        essentials = 0;
        deferrals = 0;
        long postings = 0;
        for (int i = 0; i < cursors.length; i++) {
            Cursor cursor = cursors[i];
            if (cursor.maxWeight > 0) {
                float sum = deferredBefore[deferrals] + gain(cursor);
                float allowed = cursor.cost() > DOMINANCE * rarerPostings[i] ? needed : needed * DEFERRED_SHARE;
                if (byLeads ? !isLead(cursor) : sum < allowed) {
                    deferred[deferrals++] = cursor;
                    deferredBefore[deferrals] = sum;
                } else {
                    essential[essentials++] = cursor;
                    postings += cursor.cost();
                }
            }
        }
        return postings;
    }

    /** Adds a cursor's postings to the sums, and makes a candidate of each document whose sum reaches {@code least}. */
    private void sum(Cursor cursor, float[] sums, int from, float least) {
        float slope = bound.slope(cursor.slot);
        Weigher weigher = cursor.weigher;
        int[] docs = cursor.docs;
        float[] frequencies = cursor.frequencies;
        for (int i = 0, size = cursor.size; i < size; i++) {
            int offset = docs[i] - from;
            float sum = sums[offset] + slope * weigher.ceiling(frequencies[i]);
            sums[offset] = sum;
            if (sum >= least) {
                candidates.add(offset);
            }
        }
    }

    /** Reads at least the candidates' postings, by whichever way is cheaper. */
    private void readForCandidates(Cursor cursor, int from, int to) throws IOException {
        if ((long) candidates.count * PROBE_COST <= cursor.cost() * (to - from) / maxDoc) {
            cursor.probe(candidates.docs, candidates.count);
        } else {
            cursor.read(from, to, 0, block);
        }
    }

    private void clear(float[] sums, int from, int to) {
        long postings = 0;
        for (Cursor cursor : cursors) {
            postings += cursor.size;
        }
        // A fill writes several floats in the time that it takes to find one.
        if (8 * postings > to - from) {
            Arrays.fill(sums, 0, to - from, 0);
            return;
        }
        for (Cursor cursor : cursors) {
            for (int i = 0; i < cursor.size; i++) {
                sums[cursor.docs[i] - from] = 0;
            }
        }
    }
}
