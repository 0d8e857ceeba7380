package dev.pnorm.text.rewrite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Document;
import dev.pnorm.Index;
import dev.pnorm.Query;
import dev.pnorm.text.TextAnalysis;
import dev.pnorm.text.io.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SynonymsTest {
    private static final String RULES = """
            \uFEFF# a comment\r
            car, Automobile, cars,,\r

            heart\u00a0attack,\u00a0MI
            telly, tv => television
            1\\,000, thousand
            """;

    private final Index text = Index.builder(TextAnalysis.english())
            .add(Document.text("d", Map.of("title", "x")).withKeywords("tenant", "car"))
            .build();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Cars^2 AND^3 red         | (Cars OR^inf Automobile)^2 AND^3 red
            "heart attacks"          | "heart attacks" OR^inf MI
            title:(mi NEAR/3 tv)     | title:(("mi" OR^inf "heart attack") NEAR/3 television)
            television               | television
            thousand                 | thousand OR^inf 1,000
            red -automobile          | red -(automobile OR^inf car)
            car* +tenant:car         | car* +tenant:car
            """)
    void widensTerms(String query, String expected) throws IOException {
        assertEquals(Query.parse(expected), read(RULES, text).expand(Query.parse(query)));
    }

    @Test
    void matchesTheKeysOfWeightedDocumentsExactly() throws IOException {
        Synonyms synonyms = read("genre:jazz, Bop", Index.builder().build());
        assertEquals(
                Query.parse("(genre:jazz OR^inf Bop) AND bop"), synonyms.expand(Query.parse("genre:jazz AND bop")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a => b => c  | more than one
            a; b         | separate synonyms with commas
            a =>         | each side
            a, ?         | no word
            """)
    void refusesABadLineByItsNumber(String line, String cause) {
        assertRefused("x, y\n" + line, cause);
    }

    @Test
    void refusesAListPastTheLimit() {
        String list = IntStream.range(0, 20_000).mapToObj(i -> "w" + i).collect(Collectors.joining(","));
        assertRefused("\n" + list, "1000 synonyms, the limit");
    }

    private void assertRefused(String rules, String cause) {
        String message =
                assertThrows(InputException.class, () -> read(rules, text)).getMessage();
        assertTrue(message.contains("synonyms.txt:2: ") && message.contains(cause), message);
    }

    private Synonyms read(String rules, Index index) throws IOException {
        return Synonyms.read(Files.writeString(folder.resolve("synonyms.txt"), rules), index);
    }
}
