package dev.pnorm.column;

/** Sets of documents as bit masks: document {@code d} is bit {@code d % 64} of word {@code d / 64}. */
public final class Bits {
    public static final int WORD_SHIFT = 6;

    private Bits() {}

    /** Returns how many words hold that many documents. */
    public static int words(int documents) {
        return (documents + Long.SIZE - 1) >>> WORD_SHIFT;
    }

    public static boolean has(long[] words, int document) {
        return bit(words, document) != 0;
    }

    /** Returns 1 if the set has the document, and otherwise 0. */
    public static int bit(long[] words, int document) {
        return (int) (words[document >>> WORD_SHIFT] >>> document) & 1;
    }

    /** Returns the bits of a word whose documents are in a range. The word has at least one. */
    public static long within(int word, int from, int to) {
        int first = word << WORD_SHIFT;
        return (-1L << Math.max(0, from - first)) & (-1L >>> Math.max(0, first + Long.SIZE - to));
    }

    /** Returns 1 if the word has a bit set, and otherwise 0. */
    public static int any(long word) {
        return (int) ((word | -word) >>> 63);
    }

    /** Counts the bits of a word that come before the document's. */
    public static int before(long word, int document) {
        return Long.bitCount(word & ((1L << document) - 1));
    }

    /** Returns the place of the set bit that has {@code rank} set bits before it. */
    public static int select(long word, int rank) {
        int place = 0;
        for (int half = Long.SIZE / 2; half > 0; half /= 2) {
            place += half & (before(word, place + half) - rank - 1) >> 31;
        }
        return place;
    }

    /** Returns for each word the number of bits set in the words before it, and then the total. */
    public static int[] ranks(long[] words) {
        int[] ranks = new int[words.length + 1];
        for (int word = 0; word < words.length; word++) {
            ranks[word + 1] = ranks[word] + Long.bitCount(words[word]);
        }
        return ranks;
    }
}
