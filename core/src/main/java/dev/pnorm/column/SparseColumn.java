package dev.pnorm.column;

import dev.pnorm.eval.Tile;
import dev.pnorm.kernel.Kernels;
import java.util.Arrays;

/** A rare term's column: a view of (document, weight) pairs in arrays that many terms share. */
final class SparseColumn extends Column {
    /** Seeking a word takes about as long as scanning this many postings. */
    private static final int POSTINGS_PER_SEEK = 20;

    private final int[] documents;
    private final float[] weights;
    private final int start;
    private final int end;
    private final float max;

    SparseColumn(int[] documents, float[] weights, int start, int end, float max) {
        this.documents = documents;
        this.weights = weights;
        this.start = start;
        this.end = end;
        this.max = max;
    }

    @Override
    public int postings() {
        return end - start;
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
        return false;
    }

    @Override
    public float weight(int document) {
        int posting = Arrays.binarySearch(documents, start, end, document);
        return posting < 0 ? 0 : weights[posting];
    }

    @Override
    public void forEach(Sink sink) {
        for (int posting = start; posting < end; posting++) {
            sink.posting(documents[posting], weights[posting]);
        }
    }

    @Override
    public int countIn(long[] set) {
        int count = 0;
        for (int posting = start; posting < end; posting++) {
            count += (int) (set[documents[posting] >>> Bits.WORD_SHIFT] >>> documents[posting]) & 1;
        }
        return count;
    }

    @Override
    public int estimateAbove(float cutoff) {
        return cutoff == 0 ? postings() : (int) (postings() * shareAbove(weights, start, end, cutoff));
    }

    @Override
    public void load(Batch batch, Cursor cursor, float factor, Tile tile) {
        int from = seek(cursor, batch.firstDocument());
        int to = seek(cursor, batch.endDocument());
        int[] lanes = tile.lanes();
        float[] values = tile.values();
        if (batch.isStretch()) {
            int first = batch.firstDocument();
            for (int i = 0; i < to - from; i++) {
                lanes[i] = documents[from + i] - first;
            }
            System.arraycopy(weights, from, values, 0, to - from);
            tile.sparse(to - from, factor);
            return;
        }
        int count = to - from > batch.size() * POSTINGS_PER_SEEK
                ? findBySeeking(batch, from, to, lanes)
                : findByScanning(batch, from, to, lanes);
        for (int i = 0; i < count; i++) {
            int posting = lanes[i];
            values[i] = weights[posting];
            lanes[i] = batch.scatteredLaneOf(documents[posting]);
        }
        tile.sparse(count, factor);
    }

    /** Lists the postings of the batch's documents. Each is written first and kept by counting it, with no branch. */
    private int findByScanning(Batch batch, int from, int to, int[] found) {
        long[] masks = batch.masks;
        char[] entryOfWord = batch.entryOfWord;
        int count = 0;
        for (int posting = from; posting < to; posting++) {
            int document = documents[posting];
            found[count] = posting;
            count += (int) (masks[entryOfWord[document >>> Bits.WORD_SHIFT]] >>> document) & 1;
        }
        return count;
    }

    private int findBySeeking(Batch batch, int from, int to, int[] found) {
        int count = 0;
        int posting = from;
        for (int entry = 1; entry < batch.end; entry++) {
            int first = batch.words[entry] << Bits.WORD_SHIFT;
            long mask = batch.masks[entry];
            for (posting = gallop(posting, to, first); posting < to && documents[posting] < first + Long.SIZE; ) {
                found[count] = posting;
                count += (int) (mask >>> documents[posting++]) & 1;
            }
        }
        return count;
    }

    @Override
    public void loadMaxima(int firstBlock, int blocks, Cursor cursor, float factor, Tile tile) {
        int from = seek(cursor, firstBlock << BLOCK_SHIFT);
        int to = seek(cursor, (firstBlock + blocks) << BLOCK_SHIFT);
        int[] lanes = tile.lanes();
        float[] values = tile.values();
        int last = -1;
        int previous = -1;
        int blockMax = 0;
        for (int posting = from; posting < to; posting++) {
            int lane = (documents[posting] >>> BLOCK_SHIFT) - firstBlock;
            int newBlock = (previous - lane) >> 31;
            last -= newBlock;
            blockMax = Math.max(blockMax & ~newBlock, Float.floatToRawIntBits(weights[posting]));
            lanes[last] = lane;
            values[last] = Float.intBitsToFloat(blockMax);
            previous = lane;
        }
        tile.sparse(last + 1, factor);
    }

    @Override
    public void addPresent(Batch batch, Cursor cursor, long[] among, long[] into) {
        int from = seek(cursor, batch.firstDocument());
        int to = seek(cursor, batch.endDocument());
        if (to - from <= batch.size() * POSTINGS_PER_SEEK) {
            for (int posting = from; posting < to; posting++) {
                int entry = batch.entryOfWord[documents[posting] >>> Bits.WORD_SHIFT];
                long bit = among[entry] & 1L << documents[posting];
                if (bit != 0) {
                    into[entry] |= bit;
                }
            }
            return;
        }
        int posting = from;
        for (int entry = 1; entry < batch.end; entry++) {
            if ((among[entry] & ~into[entry]) != 0) {
                int first = batch.words[entry] << Bits.WORD_SHIFT;
                for (posting = gallop(posting, to, first); posting < to && documents[posting] < first + Long.SIZE; ) {
                    into[entry] |= among[entry] & 1L << documents[posting++];
                }
            }
        }
    }

    @Override
    public void mark(int from, int to, float cutoff, Cursor cursor, Marks marks, Kernels kernels, int[] indexes) {
        int first = seek(cursor, from);
        int last = seek(cursor, to);
        if (cutoff == 0) {
            for (int posting = first; posting < last; posting++) {
                marks.add(documents[posting]);
            }
            return;
        }
        for (int at = first; at < last; at += SELECTED) {
            int count = kernels.select(weights, at, Math.min(last, at + SELECTED), Math.nextUp(cutoff), indexes);
            for (int i = 0; i < count; i++) {
                marks.add(documents[indexes[i]]);
            }
        }
    }

    /** Moves the cursor to the first posting at or after the document, and returns it. */
    private int seek(Cursor cursor, int document) {
        int hint = cursor.posting;
        boolean usable = hint > start && hint <= end && documents[hint - 1] < document;
        cursor.posting = gallop(usable ? hint : start, end, document);
        return cursor.posting;
    }

    /** Returns the first posting in a range that is at or after the document, in steps logarithmic in its distance. */
    private int gallop(int from, int to, int document) {
        if (from == to || documents[from] >= document) {
            return from;
        }
        int low = from;
        int span = 16;
        while (span < to - low && documents[low + span] < document) {
            low += span;
            span *= 4;
        }
        for (span = Math.min(span, to - low); span > 1; ) {
            int half = span >>> 1;
            low += half & (documents[low + half] - document) >> 31;
            span -= half;
        }
        return low + 1;
    }
}
