package dev.pnorm.index;

import dev.pnorm.column.Bits;
import dev.pnorm.column.Column;
import java.util.Arrays;

/** The deleted documents of one segment, as of one snapshot. Immutable. */
public final class Deletions {
    public static final Deletions NONE = new Deletions(new long[0]);

    private final long[] bits;
    private final int[] ranks;

    private Deletions(long[] bits) {
        this.bits = bits;
        ranks = Bits.ranks(bits);
    }

    /** Returns these deletions and some more, for a segment of that size. */
    public Deletions with(int[] documents, int segmentSize) {
        if (documents.length == 0) {
            return this;
        }
        long[] more = Arrays.copyOf(bits, Bits.words(segmentSize));
        for (int document : documents) {
            more[document >>> Bits.WORD_SHIFT] |= 1L << document;
        }
        return new Deletions(more);
    }

    /** Returns, in order, the documents that were deleted after an earlier state of the same segment. */
    int[] since(Deletions earlier) {
        int[] documents = new int[count() - earlier.count()];
        for (int word = 0, count = 0; word < bits.length; word++) {
            for (long rest = bits[word] & ~earlier.word(word); rest != 0; rest &= rest - 1) {
                documents[count++] = (word << Bits.WORD_SHIFT) + Long.numberOfTrailingZeros(rest);
            }
        }
        return documents;
    }

    public int count() {
        return ranks[bits.length];
    }

    /** Returns the deleted documents of one word. */
    public long word(int word) {
        return bits.length == 0 ? 0 : bits[word];
    }

    public boolean has(int document) {
        return bits.length > 0 && Bits.has(bits, document);
    }

    /** Counts a column's postings in deleted documents. */
    public int countIn(Column column) {
        return bits.length == 0 ? 0 : column.countIn(bits);
    }

    /** Counts the live documents before a document. */
    public int liveBefore(int document) {
        int word = document >>> Bits.WORD_SHIFT;
        return bits.length == 0 ? document : document - ranks[word] - Bits.before(bits[word], document);
    }

    /** Returns the live document that has {@code rank} live documents before it. */
    public int live(int rank) {
        if (bits.length == 0) {
            return rank;
        }
        int word = 0;
        for (int span = bits.length; span > 1; span -= span >>> 1) {
            int middle = word + (span >>> 1);
            word = (middle << Bits.WORD_SHIFT) - ranks[middle] <= rank ? middle : word;
        }
        long alive = ~bits[word];
        for (int skip = rank - ((word << Bits.WORD_SHIFT) - ranks[word]); skip > 0; skip--) {
            alive &= alive - 1;
        }
        return (word << Bits.WORD_SHIFT) + Long.numberOfTrailingZeros(alive);
    }
}
