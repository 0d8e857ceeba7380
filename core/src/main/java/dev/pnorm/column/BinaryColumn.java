package dev.pnorm.column;

import dev.pnorm.eval.Tile;
import dev.pnorm.kernel.Kernels;
import java.util.Arrays;

/** A view of a column in which every weight is 1. */
final class BinaryColumn extends Column {
    private final Column graded;

    BinaryColumn(Column graded) {
        this.graded = graded;
    }

    @Override
    public int postings() {
        return graded.postings();
    }

    @Override
    public float max() {
        return Math.signum(graded.max());
    }

    @Override
    public float floor() {
        return Math.signum(graded.floor());
    }

    @Override
    public boolean storesMaxima() {
        return true;
    }

    @Override
    public float weight(int document) {
        return Math.signum(graded.weight(document));
    }

    @Override
    public void forEach(Sink sink) {
        graded.forEach((document, weight) -> sink.posting(document, 1));
    }

    @Override
    public int countIn(long[] documents) {
        return graded.countIn(documents);
    }

    @Override
    public int estimateAbove(float cutoff) {
        return postings();
    }

    @Override
    public void load(Batch batch, float factor, Tile tile) {
        long[] present = batch.present;
        Arrays.fill(present, 0, batch.end, 0);
        graded.addPresent(batch, batch.masks, present);
        int count = 0;
        for (int entry = 1; entry < batch.end; entry++) {
            for (long rest = present[entry]; rest != 0; rest &= rest - 1) {
                int document = (batch.words[entry] << Bits.WORD_SHIFT) + Long.numberOfTrailingZeros(rest);
                tile.lanes()[count] = batch.laneOf(document);
                tile.values()[count++] = 1;
            }
        }
        tile.sparse(count, factor);
    }

    @Override
    public void loadMaxima(int firstBlock, int blocks, Kernels kernels, float factor, Tile tile) {
        tile.constant(max(), factor);
    }

    @Override
    public void addPresent(Batch batch, long[] among, long[] into) {
        graded.addPresent(batch, among, into);
    }

    @Override
    public void mark(int from, int to, float cutoff, Kernels kernels, Marks marks) {
        if (cutoff < 1) {
            graded.mark(from, to, 0, kernels, marks);
        }
    }

    @Override
    public int markIn(int from, int to, long[] set, Marks marks) {
        return graded.markIn(from, to, set, marks);
    }

    @Override
    public void addTo(int from, int to, long[] set) {
        graded.addTo(from, to, set);
    }
}
