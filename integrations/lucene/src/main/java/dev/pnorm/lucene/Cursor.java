package dev.pnorm.lucene;

import java.io.IOException;
import org.apache.lucene.index.ImpactsEnum;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.search.DocAndFloatFeatureBuffer;
import org.apache.lucene.search.TermScorer;
import org.apache.lucene.util.ArrayUtil;

/** Moves through one source in one segment, a window of documents at a time, and holds the postings it read there. */
final class Cursor {
    final int slot;
    final Weigher weigher;
    final Norms norms;

    /** The postings held, of which those before {@link #taken} have been scored or passed over. */
    int[] docs = new int[0];

    float[] frequencies = new float[0];
    int size;
    int taken;

    /** The most that a document of the window weighs, as {@link #measure} found it; 0 for a slot that is not wanted. */
    float maxWeight;

    private final PostingsEnum postings;

    /** Serves only to read impacts, whose own interface differs between Lucene's minor versions. */
    private final TermScorer impacts;

    private Cursor(int slot, Weigher weigher, Norms norms, PostingsEnum postings, TermScorer impacts) {
        this.slot = slot;
        this.weigher = weigher;
        this.norms = norms;
        this.postings = postings;
        this.impacts = impacts;
    }

    static Cursor skipping(int slot, Weigher weigher, Norms norms, ImpactsEnum postings) {
        return new Cursor(slot, weigher, norms, postings, new TermScorer(postings, weigher, null, false));
    }

    static Cursor plain(int slot, Weigher weigher, Norms norms, PostingsEnum postings) {
        return new Cursor(slot, weigher, norms, postings, new TermScorer(postings, weigher, null));
    }

    /** Returns the number of postings in the segment. */
    long cost() {
        return postings.cost();
    }

    /** Returns a document before which no posting is left to read. */
    int doc() {
        return postings.docID();
    }

    void clear() {
        size = 0;
        taken = 0;
    }

    /** Sets {@link #maxWeight} for a window from the impacts, without decoding any posting. */
    void measure(int from, int to) throws IOException {
        if (doc() >= to) {
            maxWeight = 0;
        } else {
            impacts.advanceShallow(Math.max(from, doc()));
            maxWeight = impacts.getMaxScore(to - 1);
        }
    }

    /** Reads the postings of a window, passing over the blocks in which every weight is below {@code least}. */
    void read(int from, int to, float least, DocAndFloatFeatureBuffer block) throws IOException {
        int next = Math.max(from, doc());
        while (next < to) {
            if (least > 0) {
                int last = Math.min(impacts.advanceShallow(next), to - 1);
                if (impacts.getMaxScore(last) < least) {
                    next = last + 1;
                    continue;
                }
            }
            if (doc() < next && postings.advance(next) >= to) {
                return;
            }
            postings.nextPostings(to, block);
            reserve(block.size);
            System.arraycopy(block.docs, 0, docs, size, block.size);
            System.arraycopy(block.features, 0, frequencies, size, block.size);
            size += block.size;
            next = doc();
        }
    }

    /** Reads the postings of just these documents, which ascend. */
    void probe(int[] candidates, int count) throws IOException {
        reserve(count);
        int doc = doc();
        for (int i = 0; i < count; i++) {
            if (doc < candidates[i]) {
                doc = postings.advance(candidates[i]);
            }
            int frequency = doc == candidates[i] ? postings.freq() : 0;
            if (frequency > 0) {
                docs[size] = doc;
                frequencies[size++] = frequency;
            }
        }
    }

    private void reserve(int more) {
        if (size + more > docs.length) {
            docs = ArrayUtil.growExact(docs, Math.max(size + more, 2 * docs.length));
            frequencies = ArrayUtil.growExact(frequencies, docs.length);
        }
    }
}
