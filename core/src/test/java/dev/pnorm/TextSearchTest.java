package dev.pnorm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.pnorm.testing.PlainAnalysis;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What text documents weigh and which of them are hits. The analysis stops "the". */
class TextSearchTest {
    private static final String[] TEXTS = {"a a a b c", "a b", "a d", "a", ""};

    private static Document document(int id, String text) {
        return Document.text(Integer.toString(id), Map.of("text", text))
                .withKeywords("tenant", id % 2 == 0 ? "even" : "odd");
    }

    private static Index indexOf(Weighting weighting, String... texts) {
        IndexBuilder builder = Index.builder(PlainAnalysis.INSTANCE).weighting(weighting);
        IntStream.range(0, texts.length).forEach(i -> builder.add(document(i, texts[i])));
        return builder.build();
    }

    private static float[] scores(Index index, String query) {
        float[] scores = new float[index.size()];
        index.prepare(Search.of(Query.parse(query))).score(scores);
        return scores;
    }

    private static String ids(List<Hit> hits) {
        return hits.stream().map(Hit::id).sorted().collect(Collectors.joining(" "));
    }

    @Test
    void eachWeightingFollowsItsFormula() {
        float smooth = (float) (Math.log(1 + 3.5 / 2.5) / Math.log(1 + 4.5 / 1.5));
        float plain = (float) (Math.log(5 / 2.0) / Math.log(5));
        assertArrayEquals(
                new float[] {smooth / (1 + 5 / 3f), smooth / 2, 0, 0, 0},
                scores(indexOf(Weighting.SATURATED, TEXTS), "b"),
                1e-6f);
        assertArrayEquals(
                new float[] {plain / 3, plain, 0, 0, 0}, scores(indexOf(Weighting.CLASSIC, TEXTS), "b"), 1e-6f);
        assertArrayEquals(new float[] {1, 1, 0, 0, 0}, scores(indexOf(Weighting.BINARY, TEXTS), "b"));
    }

    @ParameterizedTest
    @EnumSource
    void aTermInEveryDocumentIsFound(Weighting weighting) {
        Index index = indexOf(weighting, "a b", "a", "a a");
        for (String query : List.of("a", "a*", "text:a", "a OR z", "a AND^inf a")) {
            assertEquals("0 1 2", ids(index.search(Query.parse(query), 9)), query);
            assertEquals("0", ids(indexOf(weighting, "a").search(Query.parse(query), 9)), query);
        }
    }

    @ParameterizedTest
    @EnumSource
    void emptyDocumentsAndARefilledIndexHaveFiniteScores(Weighting weighting) {
        assertArrayEquals(new float[] {1, 1}, scores(indexOf(weighting, "", "the"), "NOT (a OR a*)"));

        LiveIndex live = new LiveIndex(indexOf(weighting, "a b", "b"), Runnable::run);
        live.delete("0");
        assertEquals(List.of(), live.delete("1").search(Query.parse("a OR NOT b"), 9));
        IntStream.range(0, TEXTS.length).forEach(i -> live.add(document(i, TEXTS[i])));
        assertArrayEquals(scores(indexOf(weighting, TEXTS), "a AND b"), scores(live.snapshot(), "a AND b"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            the                     | ''
            NOT the                 | ''
            the +tenant:odd         | ''
            the -tenant:even        | ''
            the -(NOT tenant:odd)   | ''
            NOT the +tenant:odd     | ''
            +the +tenant:odd        | ''
            the b +tenant:odd       | 1 3
            the b -(NOT tenant:odd) | 1
            b -the                  | 0 1
            b +the                  | 0 1
            """)
    void stopWordsNeverWidenAFilter(String text, String expected) {
        Index index = indexOf(Weighting.SATURATED, TEXTS);
        PreparedSearch search = index.prepare(Search.of(Query.parse(text)));
        assertEquals(expected, ids(search.run()));
        assertEquals(List.of(Query.term("the")), search.stopped());
        if (expected.isEmpty()) {
            assertEquals(0, index.count(Query.parse(text)));
        }
    }

    /** "early" ends in the first slice and "late" begins past 65,536, so their columns span only part of a segment. */
    @Test
    void columnsMadeForAQueryArePrunedExactlyInEverySlice() {
        Random random = new Random(1);
        String[] texts = IntStream.range(0, 72_000)
                .mapToObj(i -> "x ".repeat(1 + random.nextInt(3)) + "y w" + random.nextInt(1 + random.nextInt(300))
                        + (i < 3000 && random.nextInt(9) == 0 ? " early bird" : "")
                        + (i > 66_000 && random.nextInt(9) == 0 ? " late bird" : ""))
                .toArray(String[]::new);
        LiveIndex.Batch deletions = new LiveIndex.Batch();
        random.ints(2000, 0, texts.length).distinct().forEach(i -> deletions.delete(Integer.toString(i)));
        Index index = new LiveIndex(indexOf(Weighting.SATURATED, texts)).apply(deletions);
        for (String leaf : List.of("\"early bird\"", "\"late bird\"", "ear*", "w1*", "y NEAR/2 early", "text:w7")) {
            for (String form : List.of("%s OR x OR y", "%s AND x AND \"x y\"", "x y NOT %s", "x y w3 +(%s)")) {
                for (int k : new int[] {10, 1000}) {
                    Search search = Search.of(Query.parse(form.formatted(leaf))).top(k);
                    Hits expected = index.search(search.exhaustive());
                    assertFalse(expected.isEmpty());
                    assertEquals(expected, index.search(search), search.query()::toString);
                    assertEquals(expected, index.search(search.executor(Runnable::run)), search.query()::toString);
                }
            }
        }
    }
}
