package dev.pnorm.column;

import dev.pnorm.eval.Tile;
import dev.pnorm.kernel.Kernels;

/**
 * A common term's column: a bit for each document, the greatest weight of each block, and the weights. Those are dense,
 * one for each document, if the term is very common. Otherwise they are packed, and found by counting bits.
 */
final class BitmapColumn extends Column {
    private static final int BLOCKS_PER_WORD_SHIFT = Bits.WORD_SHIFT - BLOCK_SHIFT;

    private final long[] bits;
    private final int[] ranks;
    private final float[] weights;
    private final float[] maxima;
    private final boolean dense;
    private final float max;
    private final float floor;

    /** Takes over the bits, and an array of {@link #weightsLength} weights. */
    BitmapColumn(long[] bits, float[] weights, int documents) {
        this.bits = bits;
        this.weights = weights;
        ranks = Bits.ranks(bits);
        dense = isDense(postings(), documents);
        maxima = new float[bits.length << BLOCKS_PER_WORD_SHIFT];
        for (int block = 0, from = 0; block < maxima.length; block++) {
            int to = dense ? (block + 1) << BLOCK_SHIFT : from + Long.bitCount(blockBits(block));
            maxima[block] = max(weights, from, to);
            from = to;
        }
        max = max(maxima, 0, maxima.length);
        float least = postings() == documents ? max : 0;
        for (int document = 0; document < documents && least > 0; document++) {
            least = Math.min(least, weights[document]);
        }
        floor = least;
    }

    /** From here on the bits, ranks and maxima take at most 10 bytes a posting, where pairs take 4. */
    static boolean suits(int postings, int documents) {
        return postings >= Math.max(Long.SIZE, documents / 32);
    }

    static boolean isDense(int postings, int documents) {
        return postings > documents / 2;
    }

    /** Dense weights fill whole words. Packed ones have a spare at the end, which a miss reads and discards. */
    static int weightsLength(int postings, int documents) {
        return isDense(postings, documents) ? Bits.words(documents) * Long.SIZE : postings + 1;
    }

    @Override
    public int postings() {
        return ranks[bits.length];
    }

    @Override
    public float max() {
        return max;
    }

    @Override
    public float floor() {
        return floor;
    }

    @Override
    public boolean storesMaxima() {
        return true;
    }

    @Override
    public float weight(int document) {
        return dense ? weights[document] : packedWeight(document);
    }

    private float packedWeight(int document) {
        int word = document >>> Bits.WORD_SHIFT;
        long present = bits[word];
        int weight = Float.floatToRawIntBits(weights[ranks[word] + Bits.before(present, document)]);
        return Float.intBitsToFloat(weight & -((int) (present >>> document) & 1));
    }

    @Override
    public void forEach(Sink sink) {
        int posting = 0;
        for (int word = 0; word < bits.length; word++) {
            for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
                int document = (word << Bits.WORD_SHIFT) + Long.numberOfTrailingZeros(rest);
                sink.posting(document, weights[dense ? document : posting++]);
            }
        }
    }

    @Override
    public int countIn(long[] set) {
        int count = 0;
        for (int word = 0; word < bits.length; word++) {
            count += Long.bitCount(bits[word] & set[word]);
        }
        return count;
    }

    @Override
    public int estimateAbove(float cutoff) {
        return cutoff == 0 ? postings() : (int) (postings() * shareAbove(maxima, 0, maxima.length, cutoff));
    }

    @Override
    public void load(Batch batch, Cursor cursor, float factor, Tile tile) {
        if (dense && batch.isStretch()) {
            tile.dense(weights, batch.firstDocument(), factor);
        } else if (batch.isStretch()) {
            tile.sparse(unpackStretch(batch, tile.lanes(), tile.values()), factor);
        } else if (dense || batch.lanes() <= 4 * batch.size()) {
            lookUpLanes(batch, tile.values());
            tile.filled(factor);
        } else {
            tile.sparse(intersectWords(batch, tile.lanes(), tile.values()), factor);
        }
    }

    private int unpackStretch(Batch batch, int[] lanes, float[] values) {
        int first = batch.words[1];
        int count = 0;
        for (int word = first; word <= batch.words[batch.size()]; word++) {
            int base = (word - first) << Bits.WORD_SHIFT;
            for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
                lanes[count++] = base + Long.numberOfTrailingZeros(rest);
            }
        }
        System.arraycopy(weights, ranks[first], values, 0, count);
        return count;
    }

    private void lookUpLanes(Batch batch, float[] values) {
        int[] documents = batch.documents;
        for (int lane = 0, lanes = batch.lanes(); lane < lanes; lane++) {
            values[lane] = weight(documents[lane]);
        }
    }

    private int intersectWords(Batch batch, int[] lanes, float[] values) {
        int count = 0;
        for (int entry = 1; entry < batch.end; entry++) {
            int word = batch.words[entry];
            long present = bits[word];
            long asked = batch.masks[entry];
            for (long rest = present & asked; rest != 0; rest &= rest - 1) {
                long earlier = (rest & -rest) - 1;
                lanes[count] = batch.firstLanes[entry] + Long.bitCount(asked & earlier);
                values[count++] = weights[ranks[word] + Long.bitCount(present & earlier)];
            }
        }
        return count;
    }

    @Override
    public void loadMaxima(int firstBlock, int blocks, Cursor cursor, float factor, Tile tile) {
        tile.dense(maxima, firstBlock, factor);
    }

    @Override
    public void addPresent(Batch batch, Cursor cursor, long[] among, long[] into) {
        for (int entry = 1; entry < batch.end; entry++) {
            into[entry] |= among[entry] & bits[batch.words[entry]];
        }
    }

    @Override
    public void mark(int from, int to, float cutoff, Cursor cursor, Marks marks, Kernels kernels, int[] indexes) {
        int endWord = Bits.words(to);
        if (cutoff == 0) {
            for (int word = from >>> Bits.WORD_SHIFT; word < endWord; word++) {
                marks.addWord(word, bits[word]);
            }
            return;
        }
        int end = endWord << BLOCKS_PER_WORD_SHIFT;
        for (int at = from >>> BLOCK_SHIFT; at < end; at += SELECTED) {
            int count = kernels.select(maxima, at, Math.min(end, at + SELECTED), Math.nextUp(cutoff), indexes);
            for (int i = 0; i < count; i++) {
                marks.addWord(indexes[i] >>> BLOCKS_PER_WORD_SHIFT, blockBits(indexes[i]));
            }
        }
    }

    private long blockBits(int block) {
        return bits[block >>> BLOCKS_PER_WORD_SHIFT] & blockMask(block);
    }
}
