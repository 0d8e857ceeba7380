package dev.pnorm.text.matching;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Document;
import dev.pnorm.Hit;
import dev.pnorm.Index;
import dev.pnorm.IndexBuilder;
import dev.pnorm.LiveIndex;
import dev.pnorm.PreparedSearch;
import dev.pnorm.Query;
import dev.pnorm.QueryException;
import dev.pnorm.Search;
import dev.pnorm.SearchCancelledException;
import dev.pnorm.text.TextAnalysis;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What phrases, prefixes, NEAR and fields mean, by example. Documents are a title and a text around a slash. */
class MatchingTest {
    private static final TextAnalysis ENGLISH = TextAnalysis.english();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            “ping tree”               | 0     | Ping trees; tree ping; ping a tree
            non-invasive              | 0 1   | non-invasive; non invasive; invasive; non
            covid-19                  | 0     | COVID-19; covid 20 19
            covid-1*                  | 0     | COVID-19; covid 20 19
            national*                 | 0 1 2 | nationally; national; nationalism; native
            universi*                 | 0 2   | university; universe; universe universities
            dying*                    | 0 1   | dying; died; dye
            c++*                      | 0     | c++; cat
            NAÏ*                      | 0 1   | naive; Naïve; name
            ελλ*                      | 0     | Ελλάδα; ελιά
            "immun* respons*"         | 0 1   | immune response; immunological responsiveness; response immune
            "red fox"                 | 2     | red/fox; x/red; red fox/x; fox/red
            red NEAR/9 fox            | 2     | red/fox; x/red; fox red/x; fox/red
            red NEAR/2 fox            | 0 1   | red x fox; fox x red; red x x fox
            red NEAR/1 red            | 1     | red; red red; red x red
            "red fox" NEAR/1 fox      | 1 2   | red fox; red fox fox; fox red fox
            "red fox" NEAR/1 (a OR b) | 0 1   | a red fox; red fox b; red a fox
            title:fox                 | 0     | foxes/x; x/fox
            title:universi*           | 1     | universe/university; university/universe
            text:"red fox"            | 1     | red fox/x; x/red fox
            "&"                       | ''    | a & b
            "&" OR a                  | 0     | a & b
            """)
    void matches(String query, String expected, String documents) {
        assertEquals(expected, found(index(Index.builder(ENGLISH), documents), query));
    }

    @Test
    void aStopWordLeavesAGapAndIsReported() {
        Index index = index(Index.builder(ENGLISH.withStopWords()), "state of art; state x art; state art; state/art");
        PreparedSearch search = index.prepare(Search.of(Query.parse("\"the state of art\"")));
        assertEquals(List.of(Query.term("the"), Query.term("of")), search.stopped());
        assertEquals("0 1", found(index, "\"the state of art\""));
        assertEquals("0", found(index, "\"state of* art\""));
        assertEquals("0 1 2 3", found(index, "state NEAR/1 the"));
        assertEquals("", found(index, "of*"));
        Query nothingLeft = Query.parse("\"of the\"");
        assertEquals(List.of(nothingLeft), index.prepare(Search.of(nothingLeft)).stopped());
    }

    @Test
    void aTermWithoutAWordIsOneThatNoDocumentHas() {
        Index index = index(Index.builder(ENGLISH).positions(false), "a & b");
        assertEquals(
                List.of(Query.term("&")),
                index.prepare(Search.of(Query.parse("a \"&\""))).unmatched());
    }

    @Test
    void aDeletedWordLendsAPrefixNoIdf() {
        String kept = "universe; universe; universe; universiade";
        LiveIndex live = new LiveIndex(index(Index.builder(ENGLISH), kept + "; university"));
        live.delete("4");
        Query prefix = Query.parse("universi*");
        assertEquals(
                index(Index.builder(ENGLISH), kept).search(prefix, 9),
                live.snapshot().search(prefix, 9));
    }

    @Test
    void anUnknownFieldListsTheKnownOnes() {
        Index index = index(Index.builder(ENGLISH).keywordFields("tenant"), "a/b");
        String message = assertThrows(QueryException.class, () -> found(index, "titel:a"))
                .getMessage();
        assertTrue(message.contains("'titel'") && message.contains("'title', 'text', 'tenant'"), message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"a b\"", "a-b", "a*", "a NEAR/2 b", "title:a"})
    void withoutPositionsTheMendIsNamed(String query) {
        Index index = index(Index.builder(ENGLISH).positions(false), "a b/b");
        assertFalse(index.hasPositions());
        String message =
                assertThrows(QueryException.class, () -> found(index, query)).getMessage();
        assertTrue(message.contains(query + " needs word positions") && message.contains("build it again"), message);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void weightsGoByOneWordThatFindsTheTerm(boolean positions) {
        LiveIndex live = new LiveIndex(index(Index.builder(ENGLISH).positions(positions), "agreed/libraries running"));
        live.add(Document.text("1", Map.of("text", "library run agreeing")));
        for (Index index : List.of(live.snapshot(), live.snapshot().compacted())) {
            for (int document = 0; document < 2; document++) {
                String id = index.id(document);
                assertEquals(
                        Set.of("agreed", "library", "run"),
                        index.weights(document).keySet());
                index.weights(document)
                        .forEach((word, weight) -> assertEquals(
                                weight,
                                index.explain(Search.of(Query.term(word)), id).value()));
            }
        }
    }

    @Test
    void aPrefixOfKeysTakesTheBestWeight() {
        Index index = Index.builder()
                .add("0", Map.of("genre:jazz", 0.25f, "genre:jam", 0.5f, "genre:rock", 1f))
                .add("1", Map.of("genre:jazz", 0.75f))
                .add("2", Map.of("genre:Jazz", 1f, "jazz", 1f))
                .build();
        assertEquals(
                List.of(new Hit("1", 1, 0.75f, true), new Hit("0", 0, 0.5f, true)),
                index.search(Query.parse("genre:ja*"), 9));
        assertThrows(QueryException.class, () -> found(index, "a NEAR/2 b"));
    }

    @Test
    void aWideExpansionIsAnsweredOrCancelled() {
        IndexBuilder builder = Index.builder(ENGLISH.withoutStemming());
        IntStream.range(0, 50_000).forEach(i -> builder.add(Document.text("d" + i, Map.of("text", "s" + i + " a"))));
        Index index = builder.build();
        assertEquals(50_000, index.count(Query.parse("s*")));
        // Preparing runs no search, so only the expansion can notice the time.
        Search hurried =
                Search.of(Query.parse("(s* OR \"s* a\") NEAR/2 (s* OR a)")).timeout(Duration.ofMillis(1));
        assertThrows(SearchCancelledException.class, () -> index.prepare(hurried));
    }

    @Test
    void tooManyExpansionsAreRefusedWithTheLimit() {
        IndexBuilder builder = Index.builder();
        Map<String, Float> weights = Map.of("s".repeat(2000), 1f);
        IntStream.range(0, 10_000).forEach(i -> builder.add("d" + i, weights));
        Index index = builder.build();
        Query tooMany = Query.or(
                2,
                IntStream.range(1, 2000)
                        .mapToObj(n -> Query.prefix("s".repeat(n)))
                        .toList());
        String message = assertThrows(QueryException.class, () -> index.search(tooMany, 1))
                .getMessage();
        assertTrue(message.contains("16777216"), message);
    }

    private static Index index(IndexBuilder builder, String documents) {
        builder.textFields("title", "text");
        String[] texts = documents.split(";");
        for (int i = 0; i < texts.length; i++) {
            String[] fields = texts[i].split("/");
            builder.add(Document.text(
                    Integer.toString(i),
                    fields.length == 1 ? Map.of("text", fields[0]) : Map.of("title", fields[0], "text", fields[1])));
        }
        return builder.build();
    }

    private static String found(Index index, String query) {
        return index.search(Query.parse(query), 99).stream()
                .map(Hit::id)
                .sorted()
                .collect(Collectors.joining(" "));
    }
}
