package dev.pnorm.cli;

import static dev.pnorm.cli.Run.ARTICLES;
import static dev.pnorm.cli.Run.TRACKS;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IndexCommandTest {
    private static final String QUERY = "(jazz OR blues) AND the AND (live OR \"small studio\") +section:reviews";

    @TempDir
    Path folder;

    private Path index;

    @BeforeEach
    void nameTheIndex() {
        index = folder.resolve("saved.pnorm");
    }

    @Test
    void appendingGivesWhatTheWholeFileGives() throws IOException {
        List<String> lines = Files.readAllLines(Path.of(ARTICLES));
        Path first = Files.write(folder.resolve("first.jsonl"), lines.subList(0, 5));
        Path second = Files.write(folder.resolve("second.jsonl"), lines.subList(5, lines.size()));
        Run.of("index", first, "--out", index, "--stop-words", "english", "--keywords", "section")
                .lines();
        Run.of("index", second, "--out", index, "--append").lines();

        Run direct = Run.of("search", ARTICLES, QUERY, "--stop-words", "english", "--keywords", "section");
        assertTrue(direct.out().contains("A studio album"), direct.out());
        assertEquals(direct, Run.of("search", index, QUERY));
        assertTrue(Run.of("info", index).lines().containsAll(List.of("documents:      12", "keyword fields: section")));
    }

    @Test
    void aRefusedAppendLeavesTheIndexAsItWas() throws IOException {
        Run.of("index", ARTICLES, "--out", index).lines();
        byte[] before = Files.readAllBytes(index);
        Run.of("index", ARTICLES, "--out", index, "--append").assertRefused("articles.jsonl:1: ");
        Run.of("index", TRACKS, "--out", index, "--append").assertRefused("tracks.jsonl:1: ");
        Run.of("index", TRACKS, "--out", index, "--append", "--weighting", "binary")
                .assertRefused("was saved with");
        assertArrayEquals(before, Files.readAllBytes(index));
    }

    @Test
    void keepsTheRowNumbersOfSeveralFilesApart() throws IOException {
        Path first = Files.writeString(folder.resolve("a.csv"), "title,year\njazz,1959\n");
        Path second = Files.copy(first, folder.resolve("b.csv"));
        Run.of("index", first, second, "--out", index).lines();
        assertEquals(
                List.of(first + ":1", second + ":1"),
                Run.of("search", index, "jazz", "--format", "trec").ids());
    }

    @Test
    void overwritesNothingButAnIndex() throws IOException {
        Files.writeString(index, "my thesis");
        Run.of("index", ARTICLES, "--out", index).assertRefused("is not an index");
        assertEquals("my thesis", Files.readString(index));
        Run.of("index", ARTICLES, "--out", folder).assertRefused("is not a file");
        Run.of("index", ARTICLES, "--out", folder.resolve("no/such")).assertRefused("does not exist");
    }

    @Test
    void refusesOptionsThatASavedIndexCannotHonourAndADamagedIndex() throws IOException {
        Run.of("index", ARTICLES, "--out", index, "--store", "titel").assertRefused("no field 'titel'");
        Run.of("index", ARTICLES, "--out", index, "--store", "title").lines();
        assertEquals(
                2,
                Run.of("search", index, "jazz", "-k", 1, "--weighting", "saturated")
                        .lines()
                        .size());
        Run.of("search", index, "jazz", "--weighting", "classic").assertRefused("was saved with the weighting");
        Run.of("search", index, "jazz", "--text", "title").assertRefused("is a saved index");

        byte[] bytes = Files.readAllBytes(index);
        bytes[bytes.length / 2] ^= 1;
        Run.of("search", Files.write(folder.resolve("flipped"), bytes), "jazz").assertRefused("damaged");
    }
}
