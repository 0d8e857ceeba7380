package dev.pnorm.column;

import static dev.pnorm.column.DocumentList.chunkOf;
import static dev.pnorm.column.DocumentList.nextChunk;

import dev.pnorm.eval.Tile;
import dev.pnorm.kernel.Kernels;
import org.jspecify.annotations.Nullable;

/** A column of (document, weight) pairs, in arrays that many terms share. */
final class SparseColumn extends Column {
    /** Looking up a document takes about as long as scanning this many postings. */
    private static final int POSTINGS_PER_LOOKUP = 16;

    private final DocumentList documents;
    /** By posting. */
    private final float[] weights;

    private final int postings;
    private final float max;
    private final @Nullable BlockMaxima maxima;

    SparseColumn(DocumentList documents, float[] weights, @Nullable BlockMaxima maxima) {
        this.documents = documents;
        this.weights = weights;
        this.maxima = maxima;
        postings = documents.end - documents.start;
        max = max(weights, documents.start, documents.end);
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
        int posting = documents.postingOf(document);
        return posting < 0 ? 0 : weights[posting];
    }

    @Override
    public void forEach(Sink sink) {
        for (int base = 0, posting = documents.start; posting < documents.end; base = nextChunk(base)) {
            for (int end = documents.firstAtOrAfter(nextChunk(base)); posting < end; posting++) {
                sink.posting(base | documents.low(posting), weights[posting]);
            }
        }
    }

    @Override
    public int countIn(long[] set) {
        return documents.countIn(set);
    }

    @Override
    public int estimateAbove(float cutoff) {
        return (int) (postings * shareAbove(weights, documents.start, documents.end, cutoff));
    }

    @Override
    public void load(Batch batch, float factor, Tile tile) {
        if (batch.isStretch()) {
            tile.sparse(copyStretch(batch, tile.lanes(), tile.values()), factor);
        } else if (batch.listsDocuments() && documents.postingsAround(batch) > batch.lanes() * POSTINGS_PER_LOOKUP) {
            documents.lookUp(batch, tile.lanes());
            gather(weights, tile.lanes(), tile.values(), batch.lanes());
            tile.filled(factor);
        } else {
            tile.sparse(copyFound(batch, tile.lanes(), tile.values()), factor);
        }
    }

    /** A stretch is shorter than a chunk, so the low bits alone give the lane, even across the end of one. */
    private int copyStretch(Batch batch, int[] lanes, float[] values) {
        int first = batch.firstDocument();
        int from = documents.firstAtOrAfter(first);
        int count = documents.firstAtOrAfter(batch.endDocument()) - from;
        for (int i = 0; i < count; i++) {
            lanes[i] = (char) (documents.low(from + i) - first);
        }
        System.arraycopy(weights, from, values, 0, count);
        return count;
    }

    private int copyFound(Batch batch, int[] lanes, float[] values) {
        int count = documents.find(batch, batch.masks, batch.size(), maxima);
        for (int i = 0; i < count; i++) {
            values[i] = weights[(int) (batch.found[i] >>> 32)];
        }
        for (int i = 0; i < count; i++) {
            lanes[i] = batch.scatteredLaneOf((int) batch.found[i]);
        }
        return count;
    }

    @Override
    public void addPresent(Batch batch, long[] among, long[] into) {
        int words = 0;
        for (int entry = 1; entry < batch.end; entry++) {
            words += Bits.any(among[entry]);
        }
        int count = documents.find(batch, among, words, maxima);
        for (int i = 0; i < count; i++) {
            int document = (int) batch.found[i];
            into[batch.entryOfWord[document >>> Bits.WORD_SHIFT]] |= 1L << document;
        }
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
        int posting = documents.firstAtOrAfter(firstBlock << Blocks.SHIFT);
        int last = -1;
        int previous = -1;
        int greatest = 0;
        for (int from = firstBlock << Blocks.SHIFT; from < end; from = nextChunk(from)) {
            int chunkLane = (chunkOf(from) >>> Blocks.SHIFT) - firstBlock;
            for (int to = documents.firstAtOrAfter(Math.min(end, nextChunk(from))); posting < to; posting++) {
                int lane = chunkLane + (documents.low(posting) >>> Blocks.SHIFT);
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
        if (cutoff == 0) {
            documents.mark(from, to, marks);
            return;
        }
        int[] selected = marks.selected;
        int posting = documents.firstAtOrAfter(from);
        for (int base = chunkOf(from); base < to; base = nextChunk(base)) {
            for (int end = documents.firstAtOrAfter(Math.min(to, nextChunk(base))); posting < end; ) {
                int stop = Math.min(end, posting + selected.length);
                int count = kernels.select(weights, posting, stop, Math.nextUp(cutoff), selected);
                for (int i = 0; i < count; i++) {
                    marks.add(base | documents.low(selected[i]));
                }
                posting = stop;
            }
        }
    }

    @Override
    public int markIn(int from, int to, long[] set, Marks marks) {
        return documents.markIn(from, to, set, marks);
    }

    @Override
    public void addTo(int from, int to, long[] set) {
        documents.addTo(from, to, set);
    }
}
