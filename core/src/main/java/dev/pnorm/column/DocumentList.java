package dev.pnorm.column;

import org.jspecify.annotations.Nullable;

/**
 * The ascending documents of a sparse column, in an array that many terms share. A posting is a place in that array, and
 * holds only the low 16 bits of its document. A directory says where each bucket of documents begins, which both
 * supplies the high bits and leads close to any document in one read.
 *
 * <p>Cache misses and mispredicted branches are most of a search's time. So work on many documents goes in stages, a
 * short loop for each level of indirection, in which the misses overlap.
 */
final class DocumentList {
    /** The documents of a chunk share their high bits. No bucket is larger. */
    private static final int CHUNK_SHIFT = Character.SIZE;

    private static final int POSTINGS_PER_BUCKET = 4;
    private static final int POSTINGS_PER_CACHE_LINE = 32;

    /** Going to a bucket takes about as long as scanning this many postings. */
    private static final int POSTINGS_PER_JUMP = 12;

    /** The first posting. */
    final int start;
    /** The posting after the last. */
    final int end;

    private final char[] lows;
    /** The first posting of each bucket, and then the end. */
    private final int[] directory;

    private final int shift;

    DocumentList(char[] lows, int[] directory, int shift) {
        this.lows = lows;
        this.directory = directory;
        this.shift = shift;
        start = directory[0];
        end = directory[directory.length - 1];
    }

    /** Returns the logarithm of the number of documents in a bucket. A bucket holds whole words. */
    static int bucketShift(int postings, int documents) {
        long perBucket = (long) POSTINGS_PER_BUCKET * documents / Math.max(1, postings);
        return Math.max(Bits.WORD_SHIFT, Math.min(CHUNK_SHIFT, Long.SIZE - Long.numberOfLeadingZeros(perBucket)));
    }

    static int chunkOf(int document) {
        return document & -(1 << CHUNK_SHIFT);
    }

    static int nextChunk(int document) {
        return chunkOf(document) + (1 << CHUNK_SHIFT);
    }

    /** Returns a posting's document, counted from the start of its chunk. */
    int low(int posting) {
        return lows[posting];
    }

    int firstAtOrAfter(int document) {
        int posting = startOf(document);
        for (int stop = endOf(document); posting < stop && lows[posting] < (char) document; ) {
            posting++;
        }
        return posting;
    }

    /** Returns about how many postings lie between the first and the last document of a batch. */
    int postingsAround(Batch batch) {
        return endOf(batch.endDocument()) - startOf(batch.firstDocument());
    }

    /** Returns a document's posting, or a negative number. */
    int postingOf(int document) {
        return start == end ? -1 : search(document, startOf(document));
    }

    /** Does {@link #postingOf} for each lane of a batch that lists its documents. This list must not be empty. */
    void lookUp(Batch batch, int[] postings) {
        int lanes = batch.lanes();
        for (int lane = 0; lane < lanes; lane++) {
            postings[lane] = startOf(batch.documents[lane]);
        }
        int read = 0;
        for (int lane = 0; lane < lanes; lane++) {
            read += lowAround(postings[lane] + POSTINGS_PER_BUCKET);
        }
        batch.prefetched = read;
        for (int lane = 0; lane < lanes; lane++) {
            postings[lane] = search(batch.documents[lane], postings[lane]);
        }
    }

    /** A binary search of the document's bucket, with no branch unless the bucket is unusually full. */
    private int search(int document, int bucketStart) {
        int low = (char) document;
        int last = startOf(document + (1 << shift)) - 1;
        int at = bucketStart;
        while (at + 16 <= last && lows[at + 16] <= low) {
            at += 16;
        }
        for (int step = 8; step > 0; step >>= 1) {
            int overshoots = ((low - lowAround(at + step)) | (last - at - step)) >> 31;
            at += step & ~overshoots;
        }
        int misses = (-(low ^ lowAround(at)) | (last - at)) >> 31;
        return at | misses;
    }

    /** Lists in the batch the postings of the documents in some masks, and returns how many there are. */
    int find(Batch batch, long[] masks, int words, @Nullable BlockMaxima maxima) {
        int count = 0;
        if (postingsAround(batch) > words * POSTINGS_PER_JUMP) {
            int listed = listBuckets(batch, masks, maxima);
            for (int i = 0; i < listed; i++) {
                int bucket = (int) batch.buckets[i];
                int from = (int) (batch.buckets[i] >>> 32);
                count = scan(batch, masks, chunkOf(bucket << shift), from, directory[bucket + 1], count);
            }
            return count;
        }
        for (int from = batch.firstDocument(), to = batch.endDocument(); from < to; from = nextChunk(from)) {
            count = scan(batch, masks, chunkOf(from), startOf(from), endOf(Math.min(to, nextChunk(from))), count);
        }
        return count;
    }

    /** Lists the buckets to scan, each with its start. */
    private int listBuckets(Batch batch, long[] masks, @Nullable BlockMaxima maxima) {
        long[] buckets = batch.buckets;
        int words = 0;
        for (int entry = 1; entry < batch.end; entry++) {
            int word = batch.words[entry];
            long possible = maxima == null ? masks[entry] : masks[entry] & maxima.occupied(word);
            buckets[words] = word;
            words += Bits.any(possible);
        }
        int listed = 0;
        for (int i = 0, previous = -1; i < words; i++) {
            int bucket = Math.min((int) buckets[i] >>> (shift - Bits.WORD_SHIFT), directory.length - 2);
            buckets[listed] = (long) directory[bucket] << 32 | bucket;
            listed += (previous - bucket) >>> 31;
            previous = bucket;
        }
        int read = 0;
        for (int i = 0; i < listed; i++) {
            read += lowAround((int) (buckets[i] >>> 32) + POSTINGS_PER_BUCKET);
        }
        batch.prefetched = read;
        return listed;
    }

    /** Every posting is written down, and kept by being counted, so no branch depends on it. */
    private int scan(Batch batch, long[] masks, int base, int from, int to, int listed) {
        char[] entryOfWord = batch.entryOfWord;
        long[] found = batch.found;
        int count = listed;
        for (int posting = from; posting < to; posting++) {
            int document = base | lows[posting];
            found[count] = (long) posting << 32 | document;
            count += (int) (masks[entryOfWord[document >>> Bits.WORD_SHIFT]] >>> document) & 1;
        }
        return count;
    }

    int countIn(long[] set) {
        int count = 0;
        for (int base = 0, posting = start; posting < end; base = nextChunk(base)) {
            for (int stop = startOf(nextChunk(base)); posting < stop; posting++) {
                count += Bits.bit(set, base | lows[posting]);
            }
        }
        return count;
    }

    void addTo(int from, int to, long[] set) {
        int posting = firstAtOrAfter(from);
        for (int base = chunkOf(from); base < to; base = nextChunk(base)) {
            for (int stop = firstAtOrAfter(Math.min(to, nextChunk(base))); posting < stop; posting++) {
                int document = base | lows[posting];
                set[document >>> Bits.WORD_SHIFT] |= 1L << document;
            }
        }
    }

    void mark(int from, int to, Marks marks) {
        int posting = firstAtOrAfter(from);
        for (int base = chunkOf(from); base < to; base = nextChunk(base)) {
            for (int stop = firstAtOrAfter(Math.min(to, nextChunk(base))); posting < stop; posting++) {
                marks.add(base | lows[posting]);
            }
        }
    }

    int markIn(int from, int to, long[] set, Marks marks) {
        int posting = firstAtOrAfter(from);
        int read = 0;
        for (int ahead = posting, stop = endOf(to); ahead < stop; ahead += POSTINGS_PER_CACHE_LINE) {
            read += lows[ahead];
        }
        marks.prefetched = read;
        int marked = 0;
        for (int base = chunkOf(from); base < to; base = nextChunk(base)) {
            for (int chunkEnd = firstAtOrAfter(Math.min(to, nextChunk(base))); posting < chunkEnd; ) {
                int stop = Math.min(chunkEnd, posting + marks.selected.length);
                int count = listIn(base, posting, stop, set, marks.selected);
                for (int i = 0; i < count; i++) {
                    marks.add(marks.selected[i]);
                }
                marked += count;
                posting = stop;
            }
        }
        return marked;
    }

    private int listIn(int base, int from, int to, long[] set, int[] listed) {
        int count = 0;
        for (int posting = from; posting < to; posting++) {
            int document = base | lows[posting];
            listed[count] = document;
            count += Bits.bit(set, document);
        }
        return count;
    }

    /** Reads a posting, or the last if that is past the end. */
    private int lowAround(int posting) {
        return lows[Math.min(posting, end - 1)];
    }

    /** Returns the first posting of the document's bucket. */
    private int startOf(int document) {
        return directory[Math.min(document >>> shift, directory.length - 1)];
    }

    /** Returns the end of the bucket that has the document before this one. */
    private int endOf(int document) {
        return startOf(document + (1 << shift) - 1);
    }
}
