package dev.pnorm.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import de.siegmar.fastcsv.reader.CsvReader;
import dev.pnorm.Index;
import dev.pnorm.Query;
import dev.pnorm.text.io.DocumentReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutputTest {
    private static final String AWKWARD = """
            {"id": "@d 1\\t\\u001b[2J", "title": "=HYPERLINK(\\"x\\");=1,\\ta\\nb\\u001b[31m\\u009b\\u202e",
             "text": "jazz\\u001b]0;x\\u0007 \\r\\n club"}""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"table, 3", "json, 3", "tsv, 2", "csv, 2", "trec, 1"})
    void writesNoControlCharactersAndNoExtraLines(String format, int lines) throws IOException {
        Run run = search(AWKWARD, "jazz", "--format", format);
        assertEquals(lines, run.lines().size(), run.out());
        assertFalse(run.out().matches("(?s).*[\\x00-\\x08\\x0e-\\x1f\\x7f-\\x9f\\u202e].*"), run.out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "tsv"})
    void keepsAFormulaAsTextInOneCell(String format) throws IOException {
        String row = search(AWKWARD, "jazz", "--format", format).lines().get(1);
        List<String> cells = CsvReader.builder()
                .fieldSeparator(format.equals("csv") ? ',' : '\t')
                .ofSingleCsvRecord(row)
                .getFields();
        assertEquals(6, cells.size());
        assertEquals("'@d 1 \\u001b[2J", cells.get(2));
        assertEquals("'=HYPERLINK(\"x\");=1, a b\\u001b[31m\\u009b\\u202e", cells.get(5));
    }

    @Test
    void keepsAnIdInOneColumnOfATrecLine() throws IOException {
        assertEquals(
                List.of("@d%201%09%1B[2J"),
                search(AWKWARD, "jazz", "--format", "trec").ids());
    }

    @Test
    void givesJsonTheTextAsItWasAndAnExplanationOfTheScore() throws IOException {
        String json =
                search(AWKWARD, "jazz club", "--format", "json", "--explain").out();
        assertEquals(values(AWKWARD, "title"), values(json, "title"));
        assertEquals(values(json, "score").get(0), values(json, "value").get(0));
    }

    @Test
    void printsScoresThatReadBackToTheSameFloats() {
        var builder = Index.builder();
        DocumentReader.standard().read(Path.of(Run.TRACKS), builder::add);
        String query = "jazz AND^2.7 (live OR piano^0.0001)";
        assertEquals(
                builder.build().search(Query.parse(query), 10).stream()
                        .map(hit -> hit.score())
                        .toList(),
                Run.of("search", Run.TRACKS, query, "--format", "trec").lines().stream()
                        .map(line -> Float.valueOf(line.split(" ")[4]))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cafe OR played       | [Cafés] [play] hot jazz, and jazz is hot
            "hot jazz"           | Cafés play [hot jazz], and jazz is hot
            pla* AND NOT hot     | Cafés [play] hot jazz, and jazz is hot
            play OR title:jazz   | Cafés [play] hot jazz, and jazz is hot
            "pl* hot" -blues     | Cafés [play hot] jazz, and jazz is hot
            """)
    void marksWhatTheQueryWants(String query, String snippet) throws IOException {
        Run run = search("{\"title\": \"One\", \"text\": \"Cafés play hot jazz, and jazz is hot\"}", query);
        assertEquals(snippet, run.lines().get(2).strip());
    }

    @Test
    void showsThePassageWithTheMostOfTheQueryWithinTheTerminal() throws IOException {
        String filler = "and so on ".repeat(30);
        String text = "jazz jazz jazz " + filler + "live jazz " + filler;
        Path file = Files.writeString(folder.resolve("a.csv"), "title,text\n" + filler + "," + text);
        List<String> lines = Run.onTerminal(60, "search", file, "live jazz").lines();
        assertTrue(lines.get(2).matches(" +….*live.*jazz.*…"), lines.get(2));
        lines.forEach(
                line -> assertTrue(line.replaceAll("\u001B\\[[\\d;]+m", "").length() <= 60, line));
    }

    private Run search(String documents, String... args) throws IOException {
        List<Object> call = new ArrayList<>(List.of("search", Files.writeString(folder.resolve("a.jsonl"), documents)));
        call.addAll(List.of(args));
        return Run.of(call.toArray());
    }

    private static List<String> values(String json, String key) throws IOException {
        List<String> values = new ArrayList<>();
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            while (parser.nextToken() != null) {
                if (parser.currentToken().isScalarValue() && key.equals(parser.currentName())) {
                    values.add(parser.getText());
                }
            }
        }
        return values;
    }
}
