package dev.pnorm.column;

import dev.pnorm.eval.Evaluator;

/** A reusable set of one segment's documents. Walking or clearing it costs what it holds, not what it could hold. */
public final class Marks {
    /** Scratch space for the column that is marking. */
    final int[] selected = new int[Evaluator.MAX_LANES];

    /** See {@link Batch#prefetched}. */
    int prefetched;

    private long[] words = {};
    /** One bit for each word that was marked. */
    private long[] summary = {};

    /** Empties the set and makes room for a segment of that many documents. */
    public void reset(int documents) {
        if (words.length < Bits.words(documents)) {
            words = new long[Bits.words(documents)];
            summary = new long[Bits.words(words.length)];
            return;
        }
        for (int group = 0; group < summary.length; group++) {
            for (long rest = summary[group]; rest != 0; rest &= rest - 1) {
                words[(group << Bits.WORD_SHIFT) + Long.numberOfTrailingZeros(rest)] = 0;
            }
            summary[group] = 0;
        }
    }

    public void add(int document) {
        addWord(document >>> Bits.WORD_SHIFT, 1L << document);
    }

    public void addWord(int word, long mask) {
        words[word] |= mask;
        summary[word >>> Bits.WORD_SHIFT] |= 1L << word;
    }

    /** Adds the documents of a range. */
    public void addRange(int from, int to) {
        for (int word = from >>> Bits.WORD_SHIFT; word < Bits.words(to); word++) {
            addWord(word, Bits.within(word, from, to));
        }
    }

    /**
     * Empties the batch, then moves as many of the lowest documents to it as it takes.
     *
     * @param from no document before this one is marked
     * @param to nor is this one, or any after it
     * @return false if there were none
     */
    public boolean moveTo(Batch batch, int from, int to) {
        batch.clear(words.length << Bits.WORD_SHIFT);
        int end = Bits.words(Bits.words(to));
        for (int group = from >>> (2 * Bits.WORD_SHIFT); group < end; group++) {
            for (long rest = summary[group]; rest != 0; rest &= rest - 1) {
                int word = (group << Bits.WORD_SHIFT) + Long.numberOfTrailingZeros(rest);
                if (!batch.offer(word, words[word])) {
                    summary[group] = rest;
                    return true;
                }
                words[word] = 0;
            }
            summary[group] = 0;
        }
        return batch.size() > 0;
    }
}
