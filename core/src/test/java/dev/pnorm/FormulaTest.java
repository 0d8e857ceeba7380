package dev.pnorm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.testing.RandomQueries;
import dev.pnorm.testing.Reference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Scores against worked examples and the formulas in double precision. */
class FormulaTest {
    private static final double TOLERANCE = 1e-5;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pnorm     | a OR b              | 0.8      | 0.3    | 0   | 0.6041523
            pnorm     | a AND b             | 0.8      | 0.3    | 0   | 0.4852185
            pnorm     | a AND^1 b           | 0.8      | 0.3    | 0   | 0.55
            pnorm     | a AND^inf b         | 0.8      | 0.3    | 0   | 0.3
            pnorm     | a AND^2.7 b^0.5     | 0.8      | 0.3    | 0   | 0.6426278
            pnorm     | a^0.25 OR^inf b     | 0.8      | 0.3    | 0   | 0.3
            pnorm     | a AND NOT b         | 0.8      | 0.3    | 0   | 0.7450490
            pnorm     | (a AND b) OR c      | 0.8      | 0.3    | 0.5 | 0.4926647
            pnorm     | a OR b OR c         | 1        | 0      | 0   | 0.5773503
            pnorm     | (a OR b) OR c       | 1        | 0      | 0   | 0.5
            pnorm     | a OR unknown        | 1        | 0      | 0   | 0.7071068
            pnorm     | a OR^100 b          | 0.3      | 0.2    | 0   | 0.2979277
            pnorm     | a OR^9 b            | 0.000001 | 0      | 0   | 9.258747e-7
            pnorm     | a AND b             | 0.9999   | 0.9998 | 0   | 0.9998419
            pnorm     | NOT a               | 0.75     | 0      | 0   | 0.25
            boolean   | a^0.1 AND b         | 0.8      | 0.3    | 0   | 1
            boolean   | c^0.1 AND b         | 0.8      | 0.3    | 0   | 0
            vector    | a^3 AND^9 b         | 0.8      | 0.3    | 0   | 0.675
            fuzzy     | (a AND b) OR c      | 0.8      | 0.3    | 0.2 | 0.3
            mmm       | a OR b OR c         | 0.8      | 0.3    | 0.5 | 0.65
            mmm       | a AND b AND c       | 0.8      | 0.3    | 0.5 | 0.45
            mmm:1,0.5 | (a AND b) OR c      | 0.8      | 0.3    | 0.5 | 0.4
            paice     | a OR b OR c         | 0.8      | 0.3    | 0.5 | 0.5922374
            paice     | a AND b AND c       | 0.8      | 0.3    | 0.5 | 0.5333333
            paice:.5,1 | a AND b AND c      | 0.8      | 0.3    | 0.5 | 0.4285714
            """)
    void workedExamples(String model, String query, float a, float b, float c, double expected) {
        Map<String, float[]> columns = Map.of("a", new float[] {a}, "b", new float[] {b}, "c", new float[] {c});
        float score = ColumnScorer.of(columns).model(Model.parse(model)).score(Query.parse(query))[0];
        assertEquals(expected, score, expected * 2e-6);
    }

    @Test
    void randomQueriesAgreeWithTheReference() {
        for (int seed = 0; seed < 4000; seed++) {
            RandomQueries random = new RandomQueries(seed, 12);
            assertAccurate(random.query(1 + seed % 4), random.model(), random.columns(1 + seed % 19));
        }
    }

    static DoubleStream exponents() {
        return Arrays.stream(RandomQueries.EXPONENTS);
    }

    @ParameterizedTest
    @MethodSource("exponents")
    void anOrOfSmallWeightsKeepsItsRelativeAccuracy(double p) {
        RandomQueries random = new RandomQueries(1, 0);
        for (int round = 0; round < 400; round++) {
            Query query = Query.or(p, Query.term("a").weight(random.queryWeight()), Query.term("b"));
            float a =
                    (float) Math.pow(1e-6, round % 3 == 0 ? 1 : random.random().nextDouble());
            float b = round % 2 * (float) Math.pow(1e-6, random.random().nextDouble());
            double expected = Reference.score(query, term -> term.equals("a") ? a : b);
            float score = ColumnScorer.of(Map.of("a", new float[] {a}, "b", new float[] {b}))
                    .score(query)[0];
            assertEquals(expected, score, expected * 1e-5, query::toString);
        }
    }

    @ParameterizedTest
    @MethodSource("exponents")
    void theWidestOperatorsAreAccurate(double p) {
        float[] same = {0.1f, 0.3f, 0.7f, 0.99f};
        Map<String, float[]> columns = Map.of("same", same, "first", new float[] {1, 0, 0.7f, 0.5f});
        List<Query> operands = new ArrayList<>(List.of(Query.term("first").weight(3)));
        IntStream.range(1, Query.MAX_TERMS).forEach(i -> operands.add(Query.term("same")));
        assertAccurate(Query.and(p, operands), Model.PNORM, columns);
        assertAccurate(Query.or(p, operands), Model.PNORM, columns);
    }

    @Test
    void wideOperatorsOfEveryModelAreAccurate() {
        for (int seed = 0; seed < 60; seed++) {
            RandomQueries random = new RandomQueries(seed, 300);
            List<Query> operands = IntStream.range(0, 100 + 17 * seed)
                    .mapToObj(i -> random.query(0).weight(random.queryWeight()))
                    .toList();
            Query query = seed % 2 == 0 ? Query.and(random.p(), operands) : Query.or(random.p(), operands);
            assertAccurate(query, seed % 5 == 0 ? Model.paice(0.999, 0.9) : random.model(), random.columns(3));
        }
    }

    /** Where the inner operand outweighs the other, rounding errors are handed up undamped, and add up. */
    @ParameterizedTest
    @MethodSource("exponents")
    void theDeepestQueriesAreAccurate(double p) {
        Map<String, float[]> columns = new RandomQueries(11, 2).columns(200);
        for (double weight : new double[] {0.001, 1}) {
            Query outer = Query.term("t1").weight(weight);
            Query or = Query.term("t0");
            Query mixed = or;
            for (int depth = 1; depth < Query.MAX_DEPTH; depth++) {
                or = Query.or(p, or, outer);
                mixed = depth % 2 == 0 ? Query.or(p, mixed, outer) : Query.and(p, mixed, outer);
                if (depth == Query.MAX_DEPTH / 2 || depth == Query.MAX_DEPTH - 1) {
                    double tolerance = depth > Query.MAX_DEPTH / 2 ? 2 * TOLERANCE : TOLERANCE;
                    assertAccurate(or, Model.PNORM, columns, tolerance);
                    assertAccurate(mixed, Model.PNORM, columns, tolerance);
                }
            }
        }
    }

    @Test
    void allAbsentIsExactlyZeroAndAllOnesExactlyOne() {
        ColumnScorer scorer = ColumnScorer.of(Map.of("t", new float[] {0, 1}));
        for (int seed = 0; seed < 3000; seed++) {
            RandomQueries random = new RandomQueries(seed, 0);
            List<Query> operands = IntStream.range(0, 2 + seed % (seed % 50 == 0 ? 400 : 9))
                    .mapToObj(i -> Query.term("t").weight(random.queryWeight()))
                    .toList();
            Query query = seed % 2 == 0 ? Query.and(random.p(), operands) : Query.or(random.p(), operands);
            float[] scores = scorer.model(random.model()).score(query);
            assertEquals(0f, scores[0], query::toString);
            assertEquals(1f, scores[1], query::toString);
        }
    }

    @ParameterizedTest
    @MethodSource("exponents")
    void queryWeightsMayBeAnyDistanceApart(double p) {
        Map<String, float[]> columns = new RandomQueries(11, 2).columns(50);
        List<Query> operands =
                List.of(Query.term("t0").weight(1e300), Query.term("t1").weight(1e-300));
        assertAccurate(Query.and(p, operands), Model.PNORM, columns);
        assertAccurate(Query.or(p, operands), Model.PNORM, columns);
    }

    private static void assertAccurate(Query query, Model model, Map<String, float[]> columns) {
        assertAccurate(query, model, columns, TOLERANCE);
    }

    private static void assertAccurate(Query query, Model model, Map<String, float[]> columns, double tolerance) {
        float[] scores =
                ColumnScorer.of(columns).model(model).backend(Backend.SCALAR).score(query);
        for (int i = 0; i < scores.length; i++) {
            int document = i;
            double expected = Reference.score(query, model, term -> columns.get(term)[document]);
            assertEquals(expected, scores[i], tolerance, () -> String.format("%s: %.300s", model, query));
            assertTrue(Float.compare(scores[i], 0) >= 0 && scores[i] <= 1);
        }
    }
}
