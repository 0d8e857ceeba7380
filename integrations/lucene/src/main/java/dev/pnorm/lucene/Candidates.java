package dev.pnorm.lucene;

import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.Bits;
import org.jspecify.annotations.Nullable;

/** The documents of a window that are still in the running. They are gathered as bits, then listed and thinned. */
final class Candidates {
    /** The list, which ascends. */
    int[] docs = new int[Long.SIZE];

    int count;

    /** The window's first document, which bit 0 stands for. */
    private int base;

    private final long[] bits;

    /** A bit for each word of bits that was added to, since most of a window is empty. */
    private final long[] usedWords;

    /** For each word of bits that is not empty, the place in the list of its first document. */
    private final int[] firstRanks;

    Candidates(int maxWindow) {
        bits = new long[Math.ceilDiv(maxWindow, Long.SIZE)];
        usedWords = new long[Math.ceilDiv(bits.length, Long.SIZE)];
        firstRanks = new int[bits.length];
    }

    /** Starts a window without candidates. */
    void reset(int from) {
        for (int i = 0; i < count; i++) {
            bits[(docs[i] - base) >>> 6] = 0;
        }
        base = from;
        count = 0;
    }

    /** Adds the document at an offset from the start of the window. */
    void add(int offset) {
        int word = offset >>> 6;
        bits[word] |= 1L << offset;
        usedWords[word >>> 6] |= 1L << word;
    }

    /** Lists the documents that were added, and uses their bits up. */
    void list() {
        int listed = 0;
        for (int group = 0; group < usedWords.length; group++) {
            for (long words = usedWords[group]; words != 0; words &= words - 1) {
                int word = group * Long.SIZE + Long.numberOfTrailingZeros(words);
                if (listed + Long.SIZE > docs.length) {
                    docs = ArrayUtil.growExact(docs, 2 * docs.length);
                }
                for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
                    docs[listed++] = base + word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                }
                bits[word] = 0;
            }
            usedWords[group] = 0;
        }
        count = listed;
    }

    /** Keeps those that are accepted, where null accepts all. */
    void retain(@Nullable Bits accepted) {
        if (accepted != null) {
            int kept = 0;
            for (int i = 0; i < count; i++) {
                docs[kept] = docs[i];
                kept += accepted.get(docs[i]) ? 1 : 0;
            }
            count = kept;
        }
    }

    /** Keeps those whose sum, found at their offset in the window, reaches {@code least}. */
    void retainReaching(float[] sums, float least) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int doc = docs[i];
            docs[kept] = doc;
            // Without a branch, which would be mispredicted half the time: the sign bit says "below".
            kept += ~Float.floatToRawIntBits(sums[doc - base] - least) >>> 31;
        }
        count = kept;
    }

    /** Makes the list final and {@link #rank} usable. */
    void seal() {
        for (int i = count - 1; i >= 0; i--) {
            int offset = docs[i] - base;
            bits[offset >>> 6] |= 1L << offset;
            firstRanks[offset >>> 6] = i;
        }
    }

    /** Returns the place in the list of a document of the window, or -1 if it is no candidate. */
    int rank(int doc) {
        int offset = doc - base;
        long word = bits[offset >>> 6];
        long bit = 1L << offset;
        return (word & bit) == 0 ? -1 : firstRanks[offset >>> 6] + Long.bitCount(word & (bit - 1));
    }
}
