package dev.pnorm.match;

import dev.pnorm.column.Bits;
import java.util.Arrays;

/** Puts documents that came in any order, and any number of times, in order: it gives each its rank among them. */
final class DocumentSet {
    private DocumentSet() {}

    /** Returns the distinct documents in order, and replaces each in the list by its index there. */
    static int[] rank(Ints documents, int segmentSize, Pacer pacer) {
        // Bits cost about a nanosecond for each 64 documents of the segment, and sorting about 40 for each in the list.
        return documents.size < segmentSize / 2048
                ? rankBySorting(documents, pacer)
                : rankByBits(documents, segmentSize, pacer);
    }

    private static int[] rankBySorting(Ints documents, Pacer pacer) {
        Ints sorted = new Ints();
        sorted.values = Arrays.copyOf(documents.values, documents.size);
        sorted.size = documents.size;
        int[] distinct = Arrays.copyOf(sorted.sortDistinct(pacer).values, sorted.size);
        for (int i = 0; i < documents.size; i++) {
            documents.values[i] = Arrays.binarySearch(distinct, documents.values[i]);
        }
        return distinct;
    }

    /** Returns a bit for each document of the segment, set if it is in the list. */
    static long[] bits(Ints documents, int segmentSize, Pacer pacer) {
        int[] values = documents.values;
        long[] bits = new long[Bits.words(segmentSize)];
        for (int i = 0; i < documents.size; ) {
            for (int end = pacer.stretch(i, documents.size); i < end; i++) {
                bits[values[i] >>> Bits.WORD_SHIFT] |= 1L << values[i];
            }
        }
        pacer.spend(bits.length / 4);
        return bits;
    }

    private static int[] rankByBits(Ints documents, int segmentSize, Pacer pacer) {
        int[] values = documents.values;
        long[] bits = bits(documents, segmentSize, pacer);
        int[] ranks = Bits.ranks(bits);
        int[] distinct = new int[ranks[bits.length]];
        for (int i = 0; i < documents.size; ) {
            for (int end = pacer.stretch(i, documents.size); i < end; i++) {
                int document = values[i];
                int word = document >>> Bits.WORD_SHIFT;
                int rank = ranks[word] + Bits.before(bits[word], document);
                distinct[rank] = document;
                values[i] = rank;
            }
        }
        return distinct;
    }
}
