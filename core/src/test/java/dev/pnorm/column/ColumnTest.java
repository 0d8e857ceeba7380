package dev.pnorm.column;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Backend;
import dev.pnorm.Model;
import dev.pnorm.Query;
import dev.pnorm.eval.Evaluator;
import dev.pnorm.eval.Inputs;
import dev.pnorm.eval.Node;
import dev.pnorm.eval.Program;
import dev.pnorm.kernel.KernelChoice;
import dev.pnorm.kernel.Kernels;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every form of column, read in every way, against a plain array of its weights. */
class ColumnTest {
    private static final Kernels KERNELS = KernelChoice.kernels(Backend.SCALAR);
    private static final Program WEIGHT = Program.compile(new Node.Leaf(Query.term("a"), 0), Model.PNORM);

    private final Random random = new Random(1);
    private final Evaluator evaluator = new Evaluator();
    private final Marks marks = new Marks();
    private final Batch batch = new Batch();

    @ParameterizedTest
    @CsvSource({
        "70, 0",
        "70, .2",
        "9001, .002",
        "9001, .02",
        "9001, .3",
        "9001, .8",
        "9001, 1",
        "70000, .002",
        "70000, .02"
    })
    void aColumnReadsAsItsWeights(int size, double density) {
        checkColumnOf(some(size, density), size);
    }

    @Test
    void runsOfDocumentsOverfillBuckets() {
        BitSet present = some(140_000, 0.001);
        for (int start : new int[] {0, 4000, 65_500, 131_071, 139_950}) {
            present.set(start, start + 50);
        }
        checkColumnOf(present, 140_000);
    }

    private void checkColumnOf(BitSet present, int size) {
        float[] weights = new float[size];
        present.stream().forEach(document -> weights[document] = 1 - random.nextFloat());
        // The term before it moves the column off the start of the shared arrays.
        ColumnsWriter writer = new ColumnsWriter(new int[] {present.cardinality(), present.cardinality()}, size);
        present.stream().forEach(document -> writer.add(0, document, 1));
        present.stream().forEach(document -> writer.add(1, document, weights[document]));
        Column column = writer.finish().get(1);

        check(column, weights);
        present.stream().forEach(document -> weights[document] = 1);
        check(column.binary(), weights);
    }

    private void check(Column column, float[] weights) {
        float[] listed = new float[weights.length];
        column.forEach((document, weight) -> listed[document] = weight);
        assertArrayEquals(weights, listed);
        assertEquals(above(weights, 0, 0, weights.length).cardinality(), column.postings());
        float least = 1;
        float greatest = 0;
        for (int document = 0; document < weights.length; document++) {
            assertEquals(weights[document], column.weight(document));
            least = Math.min(least, weights[document]);
            greatest = Math.max(greatest, weights[document]);
        }
        assertEquals(least, column.floor());
        assertEquals(greatest, column.max());
        for (double density : new double[] {0.0005, 0.01, 0.12, 0.5}) {
            checkBatches(column, weights, some(weights.length, density));
        }
        // So few, and so often with the term, that a column goes straight to them and has something to find there.
        for (int length : new int[] {1, 3, Blocks.SIZE}) {
            checkBatches(column, weights, runsNearPostings(weights, length));
        }
        int middle = weights.length / 2 & -Blocks.ALIGNMENT;
        checkRange(column, weights, middle, weights.length);
        checkRange(column, weights, 0, middle == 0 ? weights.length : middle);
    }

    private void checkBatches(Column column, float[] weights, BitSet asked) {
        marks.reset(weights.length);
        asked.stream().forEach(marks::add);
        while (marks.moveTo(batch, 0, weights.length)) {
            float[] loaded = read((slot, negated, tile) -> column.load(batch, 1, tile), batch.assignLanes());
            long[] present = new long[batch.size() + 1];
            column.addPresent(batch, batch.masks(), present);
            int end = batch.endDocument();
            for (int d = asked.nextSetBit(batch.firstDocument()); d >= 0 && d < end; d = asked.nextSetBit(d + 1)) {
                assertEquals(d, batch.documentAt(batch.laneOf(d)));
                assertEquals(weights[d], loaded[batch.laneOf(d)]);
                assertEquals(weights[d] > 0, batch.isIn(present, d));
            }
        }
    }

    private void checkRange(Column column, float[] weights, int from, int to) {
        int size = weights.length;
        for (float cutoff : new float[] {0, 0.7f, column.max()}) {
            marks.reset(size);
            column.mark(from, to, cutoff, KERNELS, marks);
            assertEquals(above(weights, cutoff, from, to), marked(size));
        }
        BitSet others = some(size, 0.3);
        long[] set = Arrays.copyOf(others.toLongArray(), Bits.words(size));
        assertEquals(others.stream().filter(d -> weights[d] > 0).count(), column.countIn(set));
        BitSet shared = above(weights, 0, from, to);
        shared.and(others);
        marks.reset(size);
        assertEquals(shared.cardinality(), column.markIn(from, to, set, marks));
        assertEquals(shared, marked(size));
        column.addTo(from, to, set);
        others.or(above(weights, 0, from, to));
        assertEquals(others, BitSet.valueOf(set));
        int first = from >>> Blocks.SHIFT;
        int blocks = Blocks.count(to) - first;
        float[] maxima = read((slot, negated, tile) -> column.loadMaxima(first, blocks, KERNELS, 1, tile), blocks);
        for (int document = from; document < to; document++) {
            float bound = maxima[(document >>> Blocks.SHIFT) - first];
            assertTrue(weights[document] <= bound && bound <= column.max());
        }
    }

    private float[] read(Inputs inputs, int lanes) {
        float[] values = new float[lanes];
        evaluator.evaluate(WEIGHT, KERNELS, inputs, lanes, values, 0);
        return values;
    }

    private BitSet marked(int size) {
        long[] set = new long[Bits.words(size)];
        for (Batch taken = new Batch(); marks.moveTo(taken, 0, size); ) {
            for (int entry = 1; entry <= taken.size(); entry++) {
                set[taken.word(entry)] = taken.masks()[entry];
            }
        }
        return BitSet.valueOf(set);
    }

    private BitSet runsNearPostings(float[] weights, int length) {
        BitSet runs = new BitSet();
        above(weights, 0, 0, weights.length).stream()
                .filter(document -> random.nextInt(40) == 0)
                .forEach(document -> {
                    int start = Math.max(0, document - random.nextInt(length + 1));
                    runs.set(start, Math.min(weights.length, start + length));
                });
        return runs;
    }

    private BitSet some(int size, double density) {
        BitSet set = new BitSet();
        for (int document = 0; document < size; document++) {
            set.set(document, random.nextDouble() < density);
        }
        return set;
    }

    private static BitSet above(float[] weights, float cutoff, int from, int to) {
        BitSet set = new BitSet();
        for (int document = from; document < to; document++) {
            set.set(document, weights[document] > cutoff);
        }
        return set;
    }
}
