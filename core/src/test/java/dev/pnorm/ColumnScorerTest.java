package dev.pnorm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.pnorm.testing.RandomQueries;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The calls and their refusals. {@link FormulaTest} checks the scores. */
class ColumnScorerTest {
    private final float[] jazz = {0.25f, 0.5f, 1};
    private final ColumnScorer scorer = ColumnScorer.of(Map.of("genre:jazz", jazz));

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, -0.5f, 1.0000001f, Float.POSITIVE_INFINITY})
    void aBadWeightIsRefusedWithItsPlace(float weight) {
        jazz[2] = weight;
        String message = "the weight of 'genre:jazz' in document 2 is " + weight + ", but must be in [0, 1]";
        assertRefused(message, scorer::check);
        assertRefused(message, () -> ColumnScorer.of(Map.of("genre:jazz", jazz)));
    }

    @Test
    void arraysOfTheWrongLengthAreRefused() {
        Map<String, float[]> ragged = new TreeMap<>(Map.of("a", new float[2], "b", new float[3]));
        assertRefused("the column of 'b' has 3 weights, but that of 'a' has 2", () -> ColumnScorer.of(ragged));
        assertRefused(
                "the array has room for 2 scores, not 3",
                () -> scorer.prepare(Query.term("a")).score(new float[2]));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jazz*", "a NEAR/2 b", "a -b"})
    void whatNeedsAnIndexIsRefused(String text) {
        Query query = Query.parse(text);
        assertThrows(QueryException.class, () -> scorer.score(query));
    }

    @Test
    void aColonIsPartOfTheKeyAndColumnsAreNotCopied() {
        jazz[0] = 0.75f;
        assertArrayEquals(jazz, scorer.score(Query.parse("genre:jazz")));
    }

    @Test
    void aRangeLeavesTheOtherScoresAlone() {
        float[] scores = {-1, -1, -1};
        scorer.prepare(Query.term("genre:jazz")).score(1, 2, scores);
        assertArrayEquals(new float[] {-1, 0.5f, -1}, scores);
    }

    @Test
    void noColumnsMeansNoDocuments() {
        assertEquals(0, ColumnScorer.of(Map.of()).score(Query.term("a")).length);
    }

    @Test
    void threadsCanShareAPreparedQuery() {
        RandomQueries random = new RandomQueries(3, 8);
        ColumnScorer large = ColumnScorer.of(random.columns(20 * 3001));
        Query query = random.query(3);
        ColumnScorer.Prepared prepared = large.prepare(query);
        float[] scores = new float[large.size()];
        IntStream.range(0, 20).parallel().forEach(part -> prepared.score(part * 3001, (part + 1) * 3001, scores));
        assertArrayEquals(large.score(query), scores);
    }

    @Test
    void modelsParseBackAndBadOnesAreRefused() {
        RandomQueries random = new RandomQueries(1, 0);
        for (int i = 0; i < 500; i++) {
            Model model = random.model();
            assertEquals(model, Model.parse(model.toString()));
        }
        assertRefused("a model's coefficients must be in [0, 1], not 0.5 and 2.0", () -> Model.parse("MMM:0.5,2"));
        assertThrows(IllegalArgumentException.class, () -> Model.paice(Double.NaN, 1));
        assertThrows(IllegalArgumentException.class, () -> Model.parse("fuzzy:1,1"));
    }

    private static void assertRefused(String message, Runnable call) {
        assertEquals(
                message, assertThrows(IllegalArgumentException.class, call::run).getMessage());
    }
}
