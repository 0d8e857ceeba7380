package dev.pnorm.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.stream.Stream;

/** What one run of the command, inside this JVM, gave. */
public record Run(int status, String out, String err) {
    public static final String ARTICLES = "../examples/articles.jsonl";
    public static final String TRACKS = "../examples/tracks.jsonl";

    public static Run of(Object... args) {
        return onTerminal(Console.NO_TERMINAL, args);
    }

    static Run onTerminal(int columns, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(out, columns, err, Console.NO_TERMINAL);
        int status = Main.run(console, Stream.of(args).map(String::valueOf).toArray(String[]::new));
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Returns the results of a run that must have succeeded. */
    public List<String> lines() {
        assertEquals(0, status, err);
        return out.lines().toList();
    }

    /** Returns the documents of a run in TREC's format. */
    List<String> ids() {
        return lines().stream().map(line -> line.split(" ")[2]).toList();
    }

    /** Checks for status 2, no results and one message. */
    public void assertRefused(String cause) {
        assertEquals(2, status, err);
        assertEquals("", out);
        assertEquals(1, err.lines().filter(line -> line.startsWith("pnorm: ")).count(), err);
        assertTrue(err.contains(cause) && !err.contains("Exception"), err);
    }
}
