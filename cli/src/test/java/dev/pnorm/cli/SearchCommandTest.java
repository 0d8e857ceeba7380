package dev.pnorm.cli;

import static dev.pnorm.cli.Run.ARTICLES;
import static dev.pnorm.cli.Run.TRACKS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a OR b  | -k 1                | 0.6041523
            a AND b | --backend scalar    | 0.4852185
            a AND b | -p 1                | 0.55
            a AND b | -p inf              | 0.3
            a AND b | --model fuzzy       | 0.3
            a AND b | --model boolean     | 1
            a AND b | --model mmm:0.8,0.5 | 0.4
            """)
    void scoresAsTheOptionsSay(String query, String option, float expected) throws IOException {
        Path file = write("one.jsonl", "{\"id\": \"d\", \"weights\": {\"a\": 0.8, \"b\": 0.3}}");
        String[] words = option.split(" ");
        String line = Run.of("search", file, query, words[0], words[1], "--format", "trec")
                .lines()
                .get(0);
        assertTrue(line.matches("1 Q0 d 1 \\S+ pnorm"), line);
        assertEquals(expected, Float.parseFloat(line.split(" ")[4]), 1e-6);
    }

    @Test
    void ranksOnlyStrictMatchesWhenAsked() {
        assertEquals(
                List.of("t1", "t5"),
                Run.of("search", TRACKS, "jazz live", "--strict", "--format", "trec")
                        .ids());
    }

    @Test
    void takesAQueryThatBeginsWithAHyphen() {
        assertEquals(
                List.of("t1", "t5"),
                Run.of("search", TRACKS, "-piano jazz", "--format", "trec").ids());
    }

    @Test
    void notesStoppedAndUnknownTermsAndSucceedsWithoutHits() {
        Run run = Run.of("search", ARTICLES, "the OR zither", "--stop-words", "english", "--format", "json");
        assertEquals(List.of("[]"), run.lines());
        assertEquals("note: left out as stop words: the\nnote: no document has: zither\nnote: no hits\n", run.err());
    }

    @Test
    void notesAKeyThatDiffersInLetterCase() {
        assertEquals(
                "note: no document has: Jazz, Zither\nnote: letter case counts in keys, and documents have: jazz\n",
                Run.of("search", TRACKS, "Jazz OR Zither OR live").err());
    }

    @Test
    void putsACaretUnderAFaultInWideText() {
        Run run = Run.of("search", ARTICLES, "東京 AND^0.5 b");
        run.assertRefused("at character");
        List<String> lines = run.err().lines().toList();
        assertEquals(List.of("  東京 AND^0.5 b", " ".repeat("  ____ AND".length()) + "^"), lines.subList(1, 3));
    }

    @Test
    void printsNothingIfALaterQueryIsFaulty() throws IOException {
        Path queries = write("queries.tsv", "q1\tjazz\nq2\tcolour:red\n");
        Run.of("search", ARTICLES, "--queries", queries).assertRefused("queries.tsv:2: query q2: ");
    }

    @Test
    void takesTheKindOfDocumentsFromTheFile() throws IOException {
        String empty = "{\"id\": 1, \"title\": \"a\", \"weights\": {}}\n";
        Path file = write("a.jsonl", empty + "{\"id\": 2, \"weights\": {\"a\": 1}}");
        assertEquals(
                List.of("2"), Run.of("search", file, "a", "--format", "trec").ids());
        Run.of("search", write("b.jsonl", empty + "{\"id\": 2, \"text\": \"a\"}"), "a")
                .assertRefused("b.jsonl:2: this document has no weights");
    }

    @Test
    void readsQueriesAsUtf8WhateverTheDocumentsAreIn() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "id,text\nd,Müller\n", StandardCharsets.ISO_8859_1);
        Path queries = write("queries.tsv", "q\tmüller\n");
        Run.of("search", file, "--queries", queries).assertRefused("a.csv:2: this is not UTF-8");
        assertEquals(
                List.of("d"),
                Run.of("search", file, "--queries", queries, "--encoding", "latin-1", "--format", "trec")
                        .ids());
    }

    @Test
    void refusesFaultyFiles() throws IOException {
        Run.of("search", write("twice.csv", "id,text\nd,a\nd,b\n"), "a").assertRefused("twice.csv:3: ");
        Run.of("search", write("empty.csv", "id,text\n"), "a").assertRefused("empty.csv: holds no documents");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            serach                                   | did you mean search
            search                                   | SOURCE
            search missing.csv a                     | missing.csv: no such file
            search FILE                              | give a query
            search FILE a b                          | as one argument
            search FILE a --queries FILE             | not both
            search FILE a -k 0                       | -k must be 1 or more
            search FILE a -p 0.5                     | p is a number from 1 up
            search FILE a -p NaN                     | p is a number from 1 up
            search FILE a --model best               | unknown model
            search FILE a --format xml               | xml
            search FILE a --encoding klingon         | no encoding is named
            search FILE a --explain --format trec    | --explain needs
            search FILE a --show colour              | colour
            search FILE a --weighting classic        | bring their own weights
            search FILE a --stritc                   | --strict
            """)
    void refusesBadCalls(String call, String cause) {
        Run.of((Object[]) call.replace("FILE", TRACKS).split(" ")).assertRefused(cause);
    }

    @ParameterizedTest
    @CsvSource({"Broken pipe, 0, ''", "No space left, 1, 'pnorm: cannot write the results: No space left'"})
    void isQuietOnAClosedPipeAlone(String failure, int status, String message) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException(failure);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertEquals(status, Main.run(new Console(failing, 0, err, 0), "search", TRACKS, "jazz"));
        assertEquals(message, err.toString().strip());
    }

    @Test
    void helpsAndCompletes() {
        assertTrue(Run.of("--help").lines().contains("Examples:"));
        assertTrue(Run.of("search", "--help").lines().contains("Examples:"));
        assertTrue(Run.of("completion").out().contains("--stop-words"));
    }

    private Path write(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }
}
