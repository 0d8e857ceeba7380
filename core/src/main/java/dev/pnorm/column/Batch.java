package dev.pnorm.column;

import dev.pnorm.eval.Evaluator;

/**
 * The documents of one call of the evaluator, as ascending words with a mask each. Fill it, clear bits of its masks to
 * filter it, then {@link #assignLanes() assign lanes}. Scattered documents get a lane each. Crowded ones get the whole
 * stretch that they lie in, gaps included, so that columns are read without looking anything up.
 */
public final class Batch {
    /** With at least one document in this many, idle lanes cost less than lookups. */
    private static final int CROWDED = 6;

    private static final int CAPACITY = Evaluator.MAX_LANES;
    private static final int STRETCH_WORDS = CAPACITY / Long.SIZE;

    // Entries count from 1. Entry 0 has an empty mask and stands for every absent word, which saves a branch.
    final int[] words = new int[CAPACITY + 1];
    final long[] masks = new long[CAPACITY + 1];
    final int[] firstLanes = new int[CAPACITY + 1];
    final int[] documents = new int[CAPACITY + 2];
    // Scratch space for the column that is being read.
    final long[] found = new long[CAPACITY + 1];
    final long[] present = new long[CAPACITY + 1];
    final long[] buckets = new long[CAPACITY + 1];

    /** Takes the sum of reads that are made only to fill the cache, which the compiler would otherwise drop. */
    int prefetched;

    char[] entryOfWord = {};
    int end = 1;

    private int lanes;
    private boolean stretch;

    /** Empties the batch, and makes room for a segment of that many documents. */
    public void clear(int segmentSize) {
        int segmentWords = Bits.words(segmentSize);
        for (int entry = 1; entry < end; entry++) {
            entryOfWord[words[entry]] = 0;
        }
        if (entryOfWord.length < segmentWords) {
            entryOfWord = new char[segmentWords];
        }
        end = 1;
        lanes = 0;
    }

    /** Takes a word that comes after all that the batch has, unless it belongs in the next batch. */
    boolean offer(int word, long mask) {
        int count = Long.bitCount(mask);
        if (!hasRoom(word, count)) {
            return false;
        }
        words[end] = word;
        masks[end] = mask;
        entryOfWord[word] = (char) end++;
        lanes += count;
        return true;
    }

    /** Takes some documents of a word, which come after all that the batch has, unless they belong in the next batch. */
    public boolean offerPart(int word, long mask) {
        if (end == 1 || words[end - 1] != word) {
            return mask == 0 || offer(word, mask);
        }
        if (!hasRoom(word, Long.bitCount(mask))) {
            return false;
        }
        masks[end - 1] |= mask;
        lanes += Long.bitCount(mask);
        return true;
    }

    private boolean hasRoom(int word, int count) {
        boolean leavesCrowdedStretch = lanes >= CAPACITY / CROWDED
                && word - words[1] >= STRETCH_WORDS
                && words[end - 1] - words[1] < STRETCH_WORDS;
        return lanes + count <= CAPACITY && end <= CAPACITY && !leavesCrowdedStretch;
    }

    /** Gives lanes to the documents that are left in the masks, and returns how many lanes that takes. */
    public int assignLanes() {
        int count = 0;
        for (int entry = 1; entry < end; entry++) {
            firstLanes[entry] = count;
            count += Long.bitCount(masks[entry]);
        }
        int span = endDocument() - firstDocument();
        stretch = count > 0 && span <= CAPACITY && count * CROWDED >= span;
        lanes = stretch ? span : count;
        if (listsDocuments()) {
            listDocuments();
        }
        return lanes;
    }

    /** With few documents to a word, it is quicker to go through the documents than through the words. */
    boolean listsDocuments() {
        return !stretch && lanes <= 4 * size();
    }

    private void listDocuments() {
        for (int entry = 1; entry < end; entry++) {
            int lane = firstLanes[entry];
            int base = words[entry] << Bits.WORD_SHIFT;
            long rest = masks[entry];
            // Most words have two documents at most. Writing two regardless saves mispredicting how many.
            documents[lane] = base + Long.numberOfTrailingZeros(rest);
            rest &= rest - 1;
            documents[lane + 1] = base + Long.numberOfTrailingZeros(rest);
            for (lane += 2, rest &= rest - 1; rest != 0; rest &= rest - 1) {
                documents[lane++] = base + Long.numberOfTrailingZeros(rest);
            }
        }
    }

    /** Counts the documents that are left in the masks. */
    public int count() {
        int count = 0;
        for (int entry = 1; entry < end; entry++) {
            count += Long.bitCount(masks[entry]);
        }
        return count;
    }

    /** Returns the number of words. Their entries run from 1 to this. */
    public int size() {
        return end - 1;
    }

    public int word(int entry) {
        return words[entry];
    }

    /** Returns the masks by entry, to be read or filtered in place. */
    public long[] masks() {
        return masks;
    }

    /** Returns whether a document's bit is set in masks that are laid out like the batch's own. */
    public boolean isIn(long[] entryMasks, int document) {
        return (entryMasks[entryOfWord[document >>> Bits.WORD_SHIFT]] >>> document & 1) != 0;
    }

    public int firstDocument() {
        return words[1] << Bits.WORD_SHIFT;
    }

    public int endDocument() {
        return (words[end - 1] + 1) << Bits.WORD_SHIFT;
    }

    /** Returns the document in a lane. In a stretch it may be one that the batch does not hold. */
    public int documentAt(int lane) {
        if (stretch || listsDocuments()) {
            return stretch ? firstDocument() + lane : documents[lane];
        }
        int entry = 1;
        for (int span = size(); span > 1; span -= span >>> 1) {
            entry += (span >>> 1) & (firstLanes[entry + (span >>> 1)] - lane - 1) >> 31;
        }
        return (words[entry] << Bits.WORD_SHIFT) + Bits.select(masks[entry], lane - firstLanes[entry]);
    }

    /** Returns the lane of a document that the batch holds. */
    public int laneOf(int document) {
        return stretch ? document - firstDocument() : scatteredLaneOf(document);
    }

    int scatteredLaneOf(int document) {
        int entry = entryOfWord[document >>> Bits.WORD_SHIFT];
        return firstLanes[entry] + Bits.before(masks[entry], document);
    }

    int lanes() {
        return lanes;
    }

    boolean isStretch() {
        return stretch;
    }
}
