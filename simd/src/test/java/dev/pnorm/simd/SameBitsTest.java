package dev.pnorm.simd;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Backend;
import dev.pnorm.ColumnScorer;
import dev.pnorm.Query;
import dev.pnorm.eval.Evaluator;
import dev.pnorm.eval.Program;
import dev.pnorm.kernel.KernelChoice;
import dev.pnorm.kernel.Kernels;
import dev.pnorm.kernel.ScalarKernels;
import dev.pnorm.testing.Forms;
import dev.pnorm.testing.RandomQueries;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The vector back end against the scalar one, bit for bit. The build runs this once for each vector width. */
class SameBitsTest {
    /** Emulators run fewer. */
    private static final int QUERIES = Integer.getInteger("pnorm.test.queries", 3000);

    private static final int[] AWKWARD_COUNTS = {1, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 33, 63, 64, 65, 100};
    private static final int[] AROUND_TILES = {1023, 1025, 2047, 2048, 2049, 4095, 4096, 4097, 8207};

    private static int uncompiledFingerprint;

    private final Kernels vector = KernelChoice.kernels(Backend.VECTOR);

    @BeforeAll
    static void compileTheKernels() {
        uncompiledFingerprint = fingerprint(Backend.VECTOR);
        Backend.Status status = Backend.AUTO.warmUp();
        // A run on a JVM that is known not to compile the kernels says so, and still compares their results.
        assertTrue(status.reason().contains(System.getProperty("pnorm.test.reason", "and compiled")), status.reason());
        int bits = Backend.VECTOR.status().bits();
        assertEquals(Integer.getInteger("pnorm.test.bits", bits), bits);
        System.out.println(System.getProperty("os.arch") + " at " + bits + " bits: " + status);
    }

    @Test
    void randomQueriesAtAwkwardCounts() {
        for (int seed = 0; seed < QUERIES; seed++) {
            RandomQueries random = new RandomQueries(seed, 12);
            int[] counts = seed % 20 == 0 ? AROUND_TILES : AWKWARD_COUNTS;
            int documents = counts[random.random().nextInt(counts.length)];
            ColumnScorer scorer = ColumnScorer.of(random.columns(documents)).model(random.model());
            Query query = random.query(seed % 4);
            assertArrayEquals(
                    scorer.backend(Backend.SCALAR).score(query),
                    scorer.backend(Backend.VECTOR).score(query),
                    query::toString);
        }
    }

    @Test
    void everyFormOfTileAndNothingWrittenBeyondIt() {
        Evaluator evaluator = new Evaluator();
        for (int seed = 0; seed < QUERIES; seed++) {
            RandomQueries random = new RandomQueries(seed, 10);
            int lanes = 1 + seed % 90;
            Query query = random.query(seed % 4);
            Program program = Forms.compile(query, random.model());
            Forms forms = new Forms(random.columns(lanes), random.weight(), random.random());
            float[] expected = new float[lanes + 24];
            Arrays.fill(expected, -7);
            float[] actual = expected.clone();
            evaluator.evaluate(program, ScalarKernels.INSTANCE, forms, lanes, expected, 3);
            evaluator.evaluate(program, vector, forms, lanes, actual, 3);
            assertArrayEquals(expected, actual, query::toString);
        }
    }

    /** Ties every machine, JDK and compiler tier to one answer. It changes only if the arithmetic is meant to. */
    @Test
    void scoresAreTheSameEverywhere() {
        int expected = -1333970798;
        assertEquals(expected, fingerprint(Backend.SCALAR));
        assertEquals(expected, fingerprint(Backend.VECTOR));
        assertEquals(expected, uncompiledFingerprint);
    }

    @Test
    void selectAndFindInvalidAgreeWithPlainLoops() {
        Random random = new Random(1);
        float[] invalid = {Float.NaN, -Float.MIN_VALUE, Math.nextUp(1f), Float.NEGATIVE_INFINITY};
        for (int round = 0; round < QUERIES; round++) {
            float[] values = new float[1 + random.nextInt(300)];
            IntStream.range(0, values.length).forEach(i -> values[i] = random.nextInt(101) / 100f);
            int to = values.length - random.nextInt(2) * random.nextInt(values.length);
            int from = random.nextInt(Math.min(to, 20) + 1);
            float least = round % 2 == 0 ? 1 : random.nextInt(101) / 100f;
            int[] expected =
                    IntStream.range(from, to).filter(i -> values[i] >= least).toArray();
            int bad = random.nextInt(values.length);
            float[] spoilt = values.clone();
            spoilt[0] = -0f;
            spoilt[bad] = invalid[round % invalid.length];
            for (Kernels kernels : new Kernels[] {vector, ScalarKernels.INSTANCE}) {
                int[] indexes = new int[to - from];
                assertArrayEquals(expected, Arrays.copyOf(indexes, kernels.select(values, from, to, least, indexes)));
                assertEquals(bad >= from && bad < to ? bad : -1, kernels.findInvalid(spoilt, from, to));
            }
        }
    }

    @Test
    void selectTakesNegativeValuesAndThresholds() {
        float[] values = new float[200];
        Arrays.fill(values, -1);
        values[70] = -0f;
        values[71] = -2;
        assertEquals(1, vector.select(values, 0, 200, 0, new int[200]));
        assertEquals(199, vector.select(values, 0, 200, -1, new int[200]));
        assertEquals(0, vector.select(values, 0, 200, Float.MIN_VALUE, new int[200]));
    }

    @Test
    void unpackPutsEveryCodeInItsPlace() {
        Random random = new Random(1);
        for (int n = 1; n < 300; n += 7) {
            int[] codes = random.ints(3 + (n + 63) / 64 * 16).toArray();
            float step = random.nextFloat() / 200;
            float[] expected = new float[n];
            for (int i = 0; i < n; i++) {
                expected[i] = Math.min(0.7f, step * (codes[3 + i / 64 * 16 + i % 16] >>> (i % 64 / 16 * 8) & 0xFF));
            }
            for (Kernels kernels : new Kernels[] {vector, ScalarKernels.INSTANCE}) {
                float[] out = new float[(n + 63) / 64 * 64];
                kernels.unpack(codes, 3, step, 0.7f, out, n);
                assertArrayEquals(expected, Arrays.copyOf(out, n));
            }
        }
    }

    private static int fingerprint(Backend backend) {
        RandomQueries random = new RandomQueries(1983, 8);
        Map<String, float[]> columns = random.columns(37);
        int hash = 0;
        for (int i = 0; i < 150; i++) {
            ColumnScorer scorer = ColumnScorer.of(columns).model(random.model()).backend(backend);
            hash = 31 * hash + Arrays.hashCode(scorer.score(random.query(2)));
        }
        return hash;
    }
}
