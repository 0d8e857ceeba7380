package dev.pnorm.column;

import dev.pnorm.eval.Tile;
import dev.pnorm.kernel.Kernels;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A column of (document, weight) pairs, in arrays that many terms share. A pair holds only the low 16 bits of its
 * document. A directory says where each bucket of documents begins, which both supplies the high bits and finds any
 * document in two reads. Unlike the steps of a binary search, the reads for different documents do not wait for each
 * other, and cache misses are most of a search's time.
 */
final class SparseColumn extends Column {
    /** The documents of a chunk share their high bits. No bucket is larger. */
    private static final int CHUNK_SHIFT = Character.SIZE;

    private static final int POSTINGS_PER_BUCKET = 4;

    /** Going to a bucket takes about as long as scanning this many postings. */
    private static final int POSTINGS_PER_JUMP = 12;

    private final char[] lows;
    private final float[] weights;
    /** The first posting of each bucket, and then the end. */
    private final int[] directory;

    private final int shift;
    private final int postings;
    private final float max;
    private final @Nullable BlockMaxima maxima;

    SparseColumn(char[] lows, float[] weights, int[] directory, int shift, @Nullable BlockMaxima maxima) {
        this.lows = lows;
        this.weights = weights;
        this.directory = directory;
        this.shift = shift;
        this.maxima = maxima;
        postings = directory[directory.length - 1] - directory[0];
        max = max(weights, directory[0], directory[0] + postings);
    }

    /** Returns the logarithm of the number of documents in a bucket. A bucket holds whole words. */
    static int bucketShift(int postings, int documents) {
        long perBucket = (long) POSTINGS_PER_BUCKET * documents / Math.max(1, postings);
        return Math.max(Bits.WORD_SHIFT, Math.min(CHUNK_SHIFT, Long.SIZE - Long.numberOfLeadingZeros(perBucket)));
    }

    @Override
    public int postings() {
        return postings;
    }

    @Override
    public float max() {
        return max;
    }

    @Override
    public float floor() {
        return 0;
    }

    @Override
    public boolean storesMaxima() {
        return maxima != null;
    }

    @Override
    public float weight(int document) {
        int posting = Arrays.binarySearch(lows, startOf(document), endOf(document + 1), (char) document);
        return posting < 0 ? 0 : weights[posting];
    }

    @Override
    public void forEach(Sink sink) {
        for (int base = 0, posting = directory[0]; posting < directory[directory.length - 1]; base = nextChunk(base)) {
            for (int end = startOf(nextChunk(base)); posting < end; posting++) {
                sink.posting(base | lows[posting], weights[posting]);
            }
        }
    }

    @Override
    public int countIn(long[] set) {
        int count = 0;
        for (int base = 0, posting = directory[0]; posting < directory[directory.length - 1]; base = nextChunk(base)) {
            for (int end = startOf(nextChunk(base)); posting < end; posting++) {
                count += Bits.bit(set, base | lows[posting]);
            }
        }
        return count;
    }

    @Override
    public int estimateAbove(float cutoff) {
        return (int) (postings() * shareAbove(weights, directory[0], directory[directory.length - 1], cutoff));
    }

    @Override
    public void load(Batch batch, float factor, Tile tile) {
        int[] lanes = tile.lanes();
        float[] values = tile.values();
        int count = batch.isStretch() ? copyStretch(batch, lanes, values) : find(batch, batch.masks, batch.size());
        if (!batch.isStretch()) {
            for (int i = 0; i < count; i++) {
                long found = batch.found[i];
                values[i] = weights[(int) (found >>> 32)];
                lanes[i] = batch.scatteredLaneOf((int) found);
            }
        }
        tile.sparse(count, factor);
    }

    @Override
    public void addPresent(Batch batch, long[] among, long[] into) {
        int words = 0;
        for (int entry = 1; entry < batch.end; entry++) {
            words += Bits.any(among[entry]);
        }
        int count = find(batch, among, words);
        for (int i = 0; i < count; i++) {
            int document = (int) batch.found[i];
            into[batch.entryOfWord[document >>> Bits.WORD_SHIFT]] |= 1L << document;
        }
    }

    /** A stretch is shorter than a chunk, so the low bits alone give the lane, even across the end of one. */
    private int copyStretch(Batch batch, int[] lanes, float[] values) {
        int first = batch.firstDocument();
        int from = firstAtOrAfter(first);
        int count = firstAtOrAfter(batch.endDocument()) - from;
        for (int i = 0; i < count; i++) {
            lanes[i] = (char) (lows[from + i] - first);
        }
        System.arraycopy(weights, from, values, 0, count);
        return count;
    }

    /** Lists in the batch the postings of the documents in some masks, and returns how many there are. */
    private int find(Batch batch, long[] masks, int words) {
        int first = batch.firstDocument();
        int end = batch.endDocument();
        int count = 0;
        if (endOf(end) - startOf(first) > words * POSTINGS_PER_JUMP) {
            int listed = listBuckets(batch, masks);
            for (int i = 0; i < listed; i++) {
                int bucket = (int) batch.buckets[i];
                int from = (int) (batch.buckets[i] >>> 32);
                count = scan(batch, masks, chunkOf(bucket << shift), from, directory[bucket + 1], count);
            }
            return count;
        }
        for (int from = first; from < end; from = nextChunk(from)) {
            int to = endOf(Math.min(end, nextChunk(from)));
            count = scan(batch, masks, chunkOf(from), startOf(from), to, count);
        }
        return count;
    }

    /** Lists the buckets to scan, each with its start. Doing that first lets the cache misses overlap. */
    private int listBuckets(Batch batch, long[] masks) {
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

    @Override
    public void loadMaxima(int firstBlock, int blocks, Kernels kernels, float factor, Tile tile) {
        if (maxima != null) {
            maxima.load(firstBlock, blocks, kernels, factor, tile);
            return;
        }
        int[] lanes = tile.lanes();
        float[] values = tile.values();
        int end = (firstBlock + blocks) << Blocks.SHIFT;
        int posting = firstAtOrAfter(firstBlock << Blocks.SHIFT);
        int last = -1;
        int previous = -1;
        int greatest = 0;
        for (int from = firstBlock << Blocks.SHIFT; from < end; from = nextChunk(from)) {
            int chunkLane = (chunkOf(from) >>> Blocks.SHIFT) - firstBlock;
            for (int to = firstAtOrAfter(Math.min(end, nextChunk(from))); posting < to; posting++) {
                int lane = chunkLane + (lows[posting] >>> Blocks.SHIFT);
                int newBlock = (previous - lane) >> 31;
                last -= newBlock;
                greatest = Math.max(greatest & ~newBlock, Float.floatToRawIntBits(weights[posting]));
                lanes[last] = lane;
                values[last] = Float.intBitsToFloat(greatest);
                previous = lane;
            }
        }
        tile.sparse(last + 1, factor);
    }

    @Override
    public void mark(int from, int to, float cutoff, Kernels kernels, Marks marks) {
        int[] selected = marks.selected;
        int posting = firstAtOrAfter(from);
        for (int base = chunkOf(from); base < to; base = nextChunk(base)) {
            for (int end = firstAtOrAfter(Math.min(to, nextChunk(base))); posting < end; ) {
                int stop = Math.min(end, posting + selected.length);
                int count = kernels.select(weights, posting, stop, Math.nextUp(cutoff), selected);
                for (int i = 0; i < count; i++) {
                    marks.add(base | lows[selected[i]]);
                }
                posting = stop;
            }
        }
    }

    @Override
    public int markIn(int from, int to, long[] set, boolean join, Marks marks) {
        int[] listed = marks.selected;
        int marked = 0;
        int posting = firstAtOrAfter(from);
        for (int base = chunkOf(from); base < to; base = nextChunk(base)) {
            for (int end = firstAtOrAfter(Math.min(to, nextChunk(base))); posting < end; ) {
                int stop = Math.min(end, posting + listed.length);
                int count = listIn(base, posting, stop, set, join, listed);
                for (int i = 0; i < count; i++) {
                    marks.add(listed[i]);
                }
                marked += count;
                posting = stop;
            }
        }
        return marked;
    }

    private int listIn(int base, int from, int to, long[] set, boolean join, int[] listed) {
        int count = 0;
        for (int posting = from; posting < to; posting++) {
            int document = base | lows[posting];
            long word = set[document >>> Bits.WORD_SHIFT];
            if (join) {
                set[document >>> Bits.WORD_SHIFT] = word | 1L << document;
            }
            listed[count] = document;
            count += (int) (word >>> document) & 1;
        }
        return count;
    }

    /** Returns the first posting of the document's bucket. */
    private int startOf(int document) {
        return directory[Math.min(document >>> shift, directory.length - 1)];
    }

    /** Returns the end of the bucket that has the document before this one. */
    private int endOf(int document) {
        return startOf(document + (1 << shift) - 1);
    }

    private int firstAtOrAfter(int document) {
        int posting = startOf(document);
        for (int end = endOf(document); posting < end && lows[posting] < (char) document; ) {
            posting++;
        }
        return posting;
    }

    private static int chunkOf(int document) {
        return document & -(1 << CHUNK_SHIFT);
    }

    private static int nextChunk(int document) {
        return chunkOf(document) + (1 << CHUNK_SHIFT);
    }
}
