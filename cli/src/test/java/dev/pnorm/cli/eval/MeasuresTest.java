package dev.pnorm.cli.eval;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Examples small enough to work on paper. */
class MeasuresTest {
    private static final double TOLERANCE = 1e-5;

    /** Five relevant documents, of which four are found, at ranks 1, 4, 5 and 12. */
    private final JudgedRanking ranking = new JudgedRanking(
            IntStream.rangeClosed(1, 15).mapToObj(rank -> "d" + rank).toList(),
            Map.of("d1", 1, "d2", 0, "d3", -1, "d4", 3, "d5", 1, "d12", 2, "missed", 1));

    @Test
    void averagePrecisionCountsAMissAsZero() {
        assertEquals((1 + 2 / 4.0 + 3 / 5.0 + 4 / 12.0) / 5, ranking.averagePrecision(), TOLERANCE);
    }

    @Test
    void precisionAndRecallAtARank() {
        assertEquals(0.3, ranking.precision(10), TOLERANCE);
        assertEquals(0.2, ranking.precision(20), TOLERANCE);
        assertEquals(0.4, ranking.recall(4), TOLERANCE);
        assertEquals(0.8, ranking.recall(100), TOLERANCE);
    }

    @Test
    void ndcgTakesGradesAsGains() {
        double atTen = 1 + 3 / 2.321928 + 1 / 2.584963;
        double ideal = 3 + 2 / 1.584963 + 1 / 2.0 + 1 / 2.321928 + 1 / 2.584963;
        assertEquals(atTen / ideal, ranking.ndcg(10), TOLERANCE);
        assertEquals((atTen + 2 / 3.700440) / ideal, ranking.ndcg(Integer.MAX_VALUE), TOLERANCE);
        assertEquals(1 / 3.0, ranking.ndcg(1), TOLERANCE);
    }

    @Test
    void interpolationTakesTheBestPrecisionFurtherOn() {
        double[] expected = {1, 1, 1, 0.6, 0.6, 0.6, 0.6, 1 / 3.0, 1 / 3.0, 0, 0};
        for (int tenths = 0; tenths <= 10; tenths++) {
            assertEquals(expected[tenths], ranking.interpolatedPrecision(tenths), TOLERANCE);
        }
        assertEquals((1 + 0.6 + 1 / 3.0) / 3, ranking.threePointPrecision(), TOLERANCE);
    }

    @Test
    void anEmptyRankingMeasuresZero() {
        JudgedRanking empty = new JudgedRanking(List.of(), Map.of("d", 1));
        Measure.standard(5)
                .forEach(measure -> assertEquals(0, measure.function().applyAsDouble(empty)));
    }

    @Test
    void runsAreComparedByAPairedTest() {
        Run better = runWithTheRelevantDocumentAt(1, 1, 2);
        Run worse = runWithTheRelevantDocumentAt(2, 4, 4);
        assertEquals(1.5, better.gainOver(worse), TOLERANCE);
        // The differences 0.5, 0.75 and 0.25 give t = √12. At two degrees of freedom, p = 1 - t / √(2 + t²).
        assertEquals(1 - Math.sqrt(12.0 / 14), better.pValueAgainst(worse), TOLERANCE);
        assertEquals(1, better.pValueAgainst(better));
        assertEquals(Double.NaN, runWithTheRelevantDocumentAt(1).pValueAgainst(runWithTheRelevantDocumentAt(2)));
    }

    private static Run runWithTheRelevantDocumentAt(int... ranks) {
        Map<String, JudgedRanking> rankings = new HashMap<>();
        for (int rank : ranks) {
            rankings.put("q" + rankings.size(), new JudgedRanking(List.of("1", "2", "3", "4"), Map.of("" + rank, 1)));
        }
        return new Run("run", rankings);
    }
}
