package dev.pnorm.text.rewrite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pnorm.Document;
import dev.pnorm.Index;
import dev.pnorm.Query;
import dev.pnorm.text.TextAnalysis;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlainTextTest {
    private final Index words = index(false);
    private final Index phrases = index(true);

    @Test
    void keepsContentWordsAndCountsThemByStem() {
        assertEquals(
                Query.parse("titles^1.59 OR^1.5 make OR^1.5 good"),
                PlainText.toQuery("What titles (not \"a) make a good title?", words));
    }

    @Test
    void pairsNeighboursButNotAcrossPunctuationOrFunctionWords() {
        assertEquals(
                Query.parse("time OR sharing OR paging OR disks OR \"time sharing\"^0.75", 1),
                PlainText.toQuery("time-sharing, paging of disks", phrases, 1));
    }

    @Test
    void keepsNamesThatSpellFunctionWords() {
        assertEquals(
                Query.parse("note OR who OR hepatitis OR a"),
                PlainText.toQuery("A note by the WHO on hepatitis A", words, 2));
        assertEquals(Query.term("jazz"), PlainText.toQuery("WHAT IS JAZZ", words));
    }

    @Test
    void keepsFunctionWordsIfThereAreNoOthers() {
        assertEquals(Query.parse("the OR^1.5 who"), PlainText.toQuery("The Who", words));
    }

    @Test
    void takesExactKeysForWeightedDocuments() {
        Index weighted = Index.builder().add("d", Map.of("genre:Jazz", 1f)).build();
        assertEquals(1, weighted.count(PlainText.toQuery("the genre:Jazz (", weighted)));
    }

    @Test
    void aTextWithoutWordsFindsNothing() {
        assertEquals(0, phrases.search(PlainText.toQuery("", phrases), 10).size());
        assertEquals(0, phrases.search(PlainText.toQuery("(*?\"", phrases), 10).size());
    }

    @Test
    void aLongTextKeepsItsCommonestWords() {
        String text = IntStream.range(0, 20_000).mapToObj(i -> "w" + i).collect(Collectors.joining(" "));
        Query.Or query = (Query.Or) PlainText.toQuery(text + " jazz, jazz", phrases, 1);
        assertEquals(PlainText.MAX_TERMS, query.operands().size());
        assertEquals(Query.term("jazz").weight(2), query.operands().get(0));
    }

    @Test
    void anyTextGivesAQueryThatRunsAndParsesBack() {
        Random random = new Random(7);
        String alphabet = "ab OR NOT():^*\"\\-+?'é東\u00a0\n\ud800";
        for (int i = 0; i < 500; i++) {
            String text = random.ints(random.nextInt(20), 0, alphabet.length())
                    .mapToObj(at -> alphabet.substring(at, at + 1))
                    .collect(Collectors.joining());
            Query query = PlainText.toQuery(text + " jazz", phrases);
            assertEquals(query, Query.parse(query.toString()));
            assertEquals(1, phrases.count(query), text);
        }
    }

    private static Index index(boolean positions) {
        return Index.builder(TextAnalysis.english())
                .positions(positions)
                .add(Document.text("d", Map.of("text", "jazz")))
                .build();
    }
}
