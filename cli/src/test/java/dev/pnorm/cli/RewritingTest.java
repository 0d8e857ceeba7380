package dev.pnorm.cli;

import static dev.pnorm.cli.Run.ARTICLES;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RewritingTest {
    @TempDir
    Path folder;

    @Test
    void proseIsNeverSyntax() {
        assertEquals(
                List.of("jazz OR^1.5 blues OR^1.5 \"jazz blues\"^0.83"),
                search("What is (jazz blues?", "--plain", "--print-query").lines());
        assertFalse(search("blues jazz?", "--plain").err().contains("no document has"));
    }

    @Test
    void synonymsFindWhatTheWordAloneDoesNot() throws IOException {
        Path synonyms = Files.writeString(folder.resolve("synonyms.txt"), "jass, jazz\n");
        assertEquals(
                search("jazz", "--format", "trec").lines(),
                search("jass", "--synonyms", synonyms, "--format", "trec").lines());
    }

    @Test
    void aRefinedQueryCanBeSavedAndRunAgain() {
        String refined = search("jazz OR blues", "--relevant", "a1,a5", "--not-relevant", "a3", "--print-query")
                .lines()
                .get(0);
        assertTrue(refined.contains(" AND^1 "), refined);
        Run direct = search("jazz OR blues", "--relevant", "a1,a5", "--not-relevant", "a3", "--format", "trec");
        assertEquals(direct.lines(), search(refined, "--format", "trec").lines());
        assertTrue(direct.err().contains(refined), direct.err());
    }

    @Test
    void aFileOfExpandedQueriesCanBeSavedAndRunAgain() throws IOException {
        String queries = "../examples/queries.tsv";
        Path saved = folder.resolve("expanded.tsv");
        Files.write(
                saved,
                search("--queries", queries, "--expand", 3, "--print-query").lines());
        assertEquals(
                search("--queries", queries, "--expand", 3, "--format", "trec").lines(),
                search("--queries", saved, "--format", "trec").lines());
    }

    @Test
    void refusesMarksThatCannotApply() {
        search("jazz", "--relevant", "nobody").assertRefused("no document has the id 'nobody'");
        search("--queries", "../examples/queries.tsv", "--relevant", "a1").assertRefused("one query");
        search("jazz", "--expand=-1").assertRefused("cannot be negative");
    }

    private static Run search(Object... args) {
        return Run.of(
                Stream.concat(Stream.of("search", ARTICLES), Stream.of(args)).toArray());
    }
}
