package dev.pnorm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a search returns, through the public API. */
class SearchTest {
    private static final Index MUSIC = Index.builder()
            .add("both", Map.of("a", 0.8f, "b", 0.3f))
            .add("only a", Map.of("a", 0.6f, "b", 0f))
            .add("only b", Map.of("b", 0.9f))
            .add("neither", Map.of("genre:jazz", 0.5f))
            .add("empty", Map.of())
            .build();

    static Index indexOf(int size, IntFunction<Map<String, Float>> weights) {
        IndexBuilder builder = Index.builder();
        IntStream.range(0, size).forEach(i -> builder.add("d" + i, weights.apply(i)));
        return builder.build();
    }

    private static List<String> ids(List<Hit> hits) {
        return hits.stream().map(Hit::id).toList();
    }

    private static List<String> find(String query) {
        return ids(MUSIC.search(Query.parse(query), 10));
    }

    @Test
    void hitsSayWhetherTheyMatchStrictly() {
        Hits hits = MUSIC.search(Query.parse("a AND b"), 10);
        assertEquals(List.of("both", "only b", "only a"), ids(hits));
        assertEquals(0.4852185f, hits.score(0), 1e-6);
        assertEquals(List.of(true, false, false), hits.stream().map(Hit::strict).toList());
        assertEquals(
                List.of("both"),
                ids(MUSIC.search(Search.of(Query.parse("a AND b")).strict())));
    }

    @Test
    void aDocumentWithNoWantedTermIsAHitOnlyIfItMatchesStrictly() {
        assertEquals(List.of("both", "only a"), find("a AND NOT b"));
        assertEquals(List.of("only b", "neither", "empty"), find("NOT a"));
        assertEquals(2, MUSIC.count(Query.parse("NOT (NOT a AND NOT c)")));
        assertEquals(4, MUSIC.count(Query.parse("a OR NOT b")));
    }

    @Test
    void plusAndMinusFilterTheWholeQuery() {
        assertEquals(List.of("only a"), find("a -b"));
        assertEquals(List.of("both", "only b"), find("a +b"));
    }

    @Test
    void aColonIsAnOrdinaryCharacterInAKey() {
        assertEquals(List.of("neither"), find("genre:jazz"));
    }

    @Test
    void scoresOfGivenDocumentsAreTheBareFormula() {
        PreparedSearch search = MUSIC.prepare(Search.of(Query.parse("a AND NOT b")));
        float[] scores = new float[2];
        search.score(new int[] {4, 0}, scores);
        assertArrayEquals(new float[] {0.2928932f, 0.7450490f}, scores, 1e-6f);
        assertThrows(IllegalArgumentException.class, () -> search.score(scores));
        assertThrows(IndexOutOfBoundsException.class, () -> search.score(new int[] {5}, scores));
    }

    @Test
    void termsThatNoDocumentHasStillCount() {
        PreparedSearch search = MUSIC.prepare(Search.of(Query.parse("a OR^1 z")));
        assertEquals(List.of(Query.term("z")), search.unmatched());
        assertEquals(0.4f, search.run().score(0), 1e-6);
    }

    @Test
    void anExplanationShowsEveryValue() {
        Search search = Search.of(Query.parse("a^2 OR^1 NOT b"));
        Explanation explanation = MUSIC.explain(search, "only b");
        assertEquals("OR^1", explanation.description());
        assertEquals(
                new Explanation("a, weight 2", 0, List.of()),
                explanation.parts().get(0));
        assertEquals(
                new Explanation("NOT", 1 - 0.9f, List.of(new Explanation("b", 0.9f, List.of()))),
                explanation.parts().get(1));
        Hit best = MUSIC.search(search).get(0);
        assertEquals(best.score(), MUSIC.explain(search, best.id()).value());
        assertThrows(IllegalArgumentException.class, () -> MUSIC.explain(search, "nobody"));
    }

    @Test
    void aMinimumScoreIsInclusive() {
        Search search = Search.of(Query.term("a"));
        assertEquals(2, MUSIC.search(search.minScore(0.6f)).size());
        assertEquals(1, MUSIC.search(search.minScore(Math.nextUp(0.6f))).size());
        assertEquals(0, MUSIC.search(search.top(0)).size());
    }

    @Test
    void filtersAddUpAndApplyToCounts() {
        Search search = Search.of(Query.parse("a OR b")).filter(d -> d != 0).filter(d -> d != 2);
        assertEquals(List.of("only a"), ids(MUSIC.search(search)));
        assertEquals(1, MUSIC.count(search));
    }

    @Test
    void pagesOfEqualScoresGiveEachDocumentOnceInTheOrderAdded() {
        Index index = indexOf(50, i -> Map.of("a", 0.5f));
        Search search = Search.of(Query.parse("a OR b"));
        List<Hit> seen = new ArrayList<>();
        for (Hits page = index.search(search); !page.isEmpty(); page = index.search(search.after(page.get(9)))) {
            seen.addAll(page);
        }
        assertEquals(IntStream.range(0, 50).mapToObj(i -> "d" + i).toList(), ids(seen));
    }

    @Test
    void tiesArePruned() {
        Index index = indexOf(200_000, i -> Map.of("a", 0.3f, "b", 0.7f, "c", 0.1f));
        for (String query : List.of("a", "a AND b", "a OR^2.7 b", "a AND^50 NOT c", "NOT z")) {
            Hits hits = index.search(Query.parse(query), 10);
            assertEquals(9, hits.document(9), query);
            assertTrue(hits.documentsScored() < index.size() / 20, query + " scored " + hits.documentsScored());
        }
    }

    @Test
    void aScoreOneUlpAboveTheThresholdIsFound() {
        for (String query : List.of("a", "a OR^inf b", "a OR^1 a", "a OR b", "a AND^2.7 b", "a OR^100 b")) {
            float weight = 0.7f;
            for (int ulps = 1; ulps <= 4; ulps++) {
                float higher = weight = Math.nextUp(weight);
                Index index = indexOf(10_000, i -> Map.of("a", i == 9_777 ? higher : 0.7f, "b", 0.6f));
                Search search = Search.of(Query.parse(query)).top(3);
                assertEquals(index.search(search.exhaustive()), index.search(search), query);
            }
        }
    }

    @Test
    void anEmptyIndexHasNoHits() {
        Index index = Index.builder().build();
        assertTrue(index.search(Query.parse("a OR NOT b"), 10).isEmpty());
        assertEquals(0, index.count(Query.parse("NOT b")));
    }

    @Test
    void keywordsMatchExactlyAndOnlyWhenNamed() {
        Index index = Index.builder()
                .add(Document.weighted("mine", Map.of("a", 0.2f)).withKeywords("tenant", "Me", "Me"))
                .add(Document.weighted("theirs", Map.of("a", 0.9f, "tenant:Me", 1f))
                        .withKeywords("tenant", "me"))
                .build();
        assertEquals(List.of("mine"), ids(index.search(Query.parse("a +tenant:Me"), 10)));
        assertTrue(index.search(Query.parse("Me"), 10).isEmpty());
        assertThrows(QueryException.class, () -> index.search(Query.parse("tenant:M*"), 10));
    }

    @Test
    void aRefusedDocumentIsNamedAndLeavesNoTrace() {
        IndexBuilder builder = Index.builder().add("d1", Map.of("a", 1f));
        for (Runnable bad : List.<Runnable>of(
                () -> builder.add("d1", Map.of("b", 1f)),
                () -> builder.add("d1x", Map.of("b", Float.NaN)),
                () -> builder.add("d1x", Map.of("b", 1.5f)),
                () -> builder.add("d1x", Map.of("b\ud800", 1f)),
                () -> builder.add(Document.text("d1x", Map.of("title", "b"))))) {
            assertTrue(assertThrows(IllegalArgumentException.class, bad::run)
                    .getMessage()
                    .contains("'d1"));
        }
        Index index = builder.build();
        assertEquals(1, index.size());
        assertEquals(1, index.postings());
        assertFalse(index.textFields().contains("title"));
        assertThrows(IllegalStateException.class, () -> builder.positions(false));
    }
}
