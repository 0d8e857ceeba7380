package dev.pnorm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FeedbackTest {
    private final Index index = Index.builder()
            .add("liked", Map.of("jazz", 0.8f, "sax", 0.4f, "unique", 1f))
            .add("disliked", Map.of("blues", 0.8f, "guitar", 0.9f))
            .add("like disliked", Map.of("blues", 0.6f, "guitar", 0.5f))
            .add("like liked", Map.of("jazz", 0.5f, "sax", 0.5f))
            .add("only sax", Map.of("sax", 0.9f))
            .build();
    private final Feedback feedback = Feedback.on(index);
    private final Query query = Query.parse("jazz OR blues");

    @Test
    void reweightsTheQueryAndAddsTermsThatOtherDocumentsHave() {
        // Merits are 0.8 for jazz and -0.25 * 0.8 for blues, so the factors are 1.5^1 and 1.5^-0.25.
        assertEquals(
                Query.parse("(jazz^1.5 OR blues^0.9) AND^1 (jazz OR^1 sax^0.5)"),
                feedback.refine(query, List.of("liked"), List.of("disliked")));
    }

    @Test
    void bringsUpDocumentsLikeTheRelevantOnes() {
        assertEquals(List.of("liked", "disliked", "like disliked", "like liked"), ids(query));
        assertEquals(
                List.of("liked", "like liked", "disliked", "like disliked", "only sax"),
                ids(feedback.refine(query, List.of("liked"), List.of("disliked"))));
    }

    @Test
    void keepsStructureExponentsAndFilters() {
        Query refined = feedback.terms(0)
                .refine(Query.parse("(jazz^3 OR^5 blues) AND^3 NOT sax -guitar"), List.of("liked"), List.of());
        assertEquals(Query.parse("(jazz^4.5 OR^5 blues) AND^3 NOT sax -guitar"), refined);
    }

    @Test
    void learnsFromDocumentsThatAreNotRelevantAlone() {
        assertEquals(Query.parse("jazz OR blues^0.67"), feedback.refine(query, List.of(), List.of("disliked")));
    }

    @Test
    void changesNothingWithoutMarks() {
        assertEquals(query, feedback.refine(query, List.of(), List.of()));
        assertEquals(Query.term("polka"), feedback.expand(Search.of(Query.term("polka"))));
    }

    @Test
    void expansionTakesTheHitsAsRelevant() {
        assertEquals(
                feedback.refine(query, List.of("disliked", "liked"), List.of()),
                feedback.expand(Search.of(query).top(2)));
    }

    @Test
    void refusesUnknownAndContradictoryMarks() {
        assertEquals("no document has the id 'x'", refusal(List.of("x"), List.of()));
        assertEquals("'liked' is marked both relevant and not", refusal(List.of("liked"), List.of("liked")));
    }

    private String refusal(List<String> relevant, List<String> others) {
        return assertThrows(IllegalArgumentException.class, () -> feedback.refine(query, relevant, others))
                .getMessage();
    }

    private List<String> ids(Query search) {
        return index.search(search, 10).stream().map(Hit::id).toList();
    }
}
