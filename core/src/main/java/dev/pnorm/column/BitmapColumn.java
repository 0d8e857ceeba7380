package dev.pnorm.column;

import dev.pnorm.eval.Tile;
import dev.pnorm.kernel.Kernels;

/**
 * A common term's column: a bit for each document, the greatest weight of each block, and the weights. Those are dense,
 * one for each document, if the term is very common. Otherwise they are packed, and found by counting bits.
 */
final class BitmapColumn extends Column {
    private final long[] bits;
    /** The place in {@link #weights} of each word's first posting, if they are packed, and then of the end. */
    private final int[] ranks;

    private final float[] weights;
    private final int start;
    private final boolean dense;
    private final float max;
    private final float floor;
    private final BlockMaxima maxima;

    /** Takes over the bits, and {@link #weightsLength} weights from {@code start} on. */
    BitmapColumn(long[] bits, float[] weights, int start, int documents) {
        this.bits = bits;
        this.weights = weights;
        this.start = start;
        ranks = Bits.ranks(bits);
        for (int word = 0; word < ranks.length; word++) {
            ranks[word] += start;
        }
        dense = isDense(postings(), documents);
        max = max(weights, start, start + weightsLength(postings(), documents));
        float least = postings() == documents ? max : 0;
        for (int document = 0; document < documents && least > 0; document++) {
            least = Math.min(least, weights[start + document]);
        }
        floor = least;
        maxima = new BlockMaxima(this, documents);
    }

    /** From here on the bits and ranks take at most 6 bytes a posting, and find a document with no scan. */
    static boolean suits(int postings, int documents) {
        return postings >= Math.max(Long.SIZE, documents / 32);
    }

    static boolean isDense(int postings, int documents) {
        return postings > documents / 2;
    }

    /** Dense weights fill whole words. */
    static int weightsLength(int postings, int documents) {
        return isDense(postings, documents) ? Bits.words(documents) * Long.SIZE : postings;
    }

    @Override
    public int postings() {
        return ranks[bits.length] - start;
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
        int posting = postingOf(document);
        return posting < 0 ? 0 : weights[posting];
    }

    /** Returns the place of a document's weight, or a negative number. */
    private int postingOf(int document) {
        if (dense) {
            return start + document;
        }
        int word = document >>> Bits.WORD_SHIFT;
        long present = bits[word];
        return (ranks[word] + Bits.before(present, document)) | (((int) (present >>> document) & 1) - 1);
    }

    @Override
    public void forEach(Sink sink) {
        int posting = start;
        for (int word = 0; word < bits.length; word++) {
            for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
                int document = (word << Bits.WORD_SHIFT) + Long.numberOfTrailingZeros(rest);
                sink.posting(document, weights[dense ? start + document : posting++]);
            }
        }
    }

    @Override
    public long[] bits() {
        return bits;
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
        return (int) (postings() * shareAbove(weights, start, start + postings(), cutoff));
    }

    @Override
    public void load(Batch batch, float factor, Tile tile) {
        if (dense && batch.isStretch()) {
            tile.dense(weights, start + batch.firstDocument(), factor);
        } else if (batch.isStretch()) {
            tile.sparse(unpackStretch(batch, tile.lanes(), tile.values()), factor);
        } else if (batch.listsDocuments()) {
            lookUpLanes(batch, tile.lanes(), tile.values());
            tile.filled(factor);
        } else if (dense) {
            copyRuns(batch, tile.values());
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

    private void lookUpLanes(Batch batch, int[] postings, float[] values) {
        int lanes = batch.lanes();
        for (int lane = 0; lane < lanes; lane++) {
            postings[lane] = postingOf(batch.documents[lane]);
        }
        gather(weights, postings, values, lanes);
    }

    private void copyRuns(Batch batch, float[] values) {
        for (int entry = 1, lane = 0; entry < batch.end; entry++) {
            int first = start + (batch.words[entry] << Bits.WORD_SHIFT);
            for (long rest = batch.masks[entry]; rest != 0; ) {
                // Adding the lowest bit carries through the lowest run of ones.
                long later = rest & (rest + Long.lowestOneBit(rest));
                int length = Long.bitCount(rest ^ later);
                System.arraycopy(weights, first + Long.numberOfTrailingZeros(rest), values, lane, length);
                lane += length;
                rest = later;
            }
        }
    }

    private int intersectWords(Batch batch, int[] lanes, float[] values) {
        int entries = 0;
        for (int entry = 1; entry < batch.end; entry++) {
            int word = batch.words[entry];
            batch.buckets[entries] = (long) ranks[word] << 32 | entry;
            entries += Bits.any(bits[word] & batch.masks[entry]);
        }
        int count = 0;
        for (int i = 0; i < entries; i++) {
            int entry = (int) batch.buckets[i];
            int rank = (int) (batch.buckets[i] >>> 32);
            long present = bits[batch.words[entry]];
            long asked = batch.masks[entry];
            for (long rest = present & asked; rest != 0; rest &= rest - 1) {
                long earlier = (rest & -rest) - 1;
                lanes[count] = batch.firstLanes[entry] + Long.bitCount(asked & earlier);
                batch.found[count++] = (long) rank + Long.bitCount(present & earlier);
            }
        }
        for (int i = 0; i < count; i++) {
            values[i] = weights[(int) batch.found[i]];
        }
        return count;
    }

    @Override
    public void loadMaxima(int firstBlock, int blocks, Kernels kernels, float factor, Tile tile) {
        maxima.load(firstBlock, blocks, kernels, factor, tile);
    }

    @Override
    public void addPresent(Batch batch, long[] among, long[] into) {
        for (int entry = 1; entry < batch.end; entry++) {
            into[entry] |= among[entry] & bits[batch.words[entry]];
        }
    }

    @Override
    public void mark(int from, int to, float cutoff, Kernels kernels, Marks marks) {
        int word = from >>> Bits.WORD_SHIFT;
        int endWord = Bits.words(to);
        if (cutoff == 0) {
            for (; word < endWord; word++) {
                marks.addWord(word, bits[word]);
            }
            return;
        }
        int[] selected = marks.selected;
        int end = dense ? start + to : ranks[endWord];
        for (int at = dense ? start + from : ranks[word]; at < end; at += selected.length) {
            int count = kernels.select(weights, at, Math.min(end, at + selected.length), Math.nextUp(cutoff), selected);
            for (int i = 0; i < count; i++) {
                while (!dense && ranks[word + 1] <= selected[i]) {
                    word++;
                }
                marks.add(
                        dense
                                ? selected[i] - start
                                : (word << Bits.WORD_SHIFT) + Bits.select(bits[word], selected[i] - ranks[word]));
            }
        }
    }

    @Override
    public int markIn(int from, int to, long[] set, Marks marks) {
        int marked = 0;
        for (int word = from >>> Bits.WORD_SHIFT, end = Bits.words(to); word < end; word++) {
            long shared = set[word] & bits[word];
            if (shared != 0) {
                marks.addWord(word, shared);
                marked += Long.bitCount(shared);
            }
        }
        return marked;
    }

    @Override
    public void addTo(int from, int to, long[] set) {
        for (int word = from >>> Bits.WORD_SHIFT, end = Bits.words(to); word < end; word++) {
            set[word] |= bits[word];
        }
    }
}
