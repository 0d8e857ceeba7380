package dev.pnorm.column;

/** A reusable set of the documents of one segment that batches have held. Clearing it costs what it holds. */
public final class Visited {
    private long[] words = {};
    /** The words that are not empty, in no order. */
    private int[] used = {};

    private int count;

    /** Empties the set and makes room for a segment of that many documents. */
    public void reset(int documents) {
        for (int i = 0; i < count; i++) {
            words[used[i]] = 0;
        }
        count = 0;
        if (words.length < Bits.words(documents)) {
            words = new long[Bits.words(documents)];
            used = new int[words.length + 1];
        }
    }

    /** Drops from a batch the documents that were visited, and adds the others to them. */
    public void visit(Batch batch) {
        for (int entry = 1; entry < batch.end; entry++) {
            int word = batch.words[entry];
            long before = words[word];
            words[word] = before | batch.masks[entry];
            batch.masks[entry] &= ~before;
            used[count] = word;
            count += Bits.any(words[word]) - Bits.any(before);
        }
    }

    /** Adds the documents to a plain set. */
    public void addTo(long[] set) {
        for (int i = 0; i < count; i++) {
            set[used[i]] |= words[used[i]];
        }
    }
}
