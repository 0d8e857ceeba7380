package dev.pnorm.example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the Java blocks of docs/embedding.md as one program, which must print the page's text blocks. */
class EmbeddingManualTest {
    private static final String PROGRAM = """
            import dev.pnorm.*;
            import dev.pnorm.text.TextAnalysis;
            import java.nio.file.Path;
            import java.time.Duration;
            import java.util.*;
            import java.util.concurrent.*;

            public class Manual {
                public static void main(String[] arguments) throws Exception {
            %s
                }
            }
            """;

    @Test
    void theExamplesPrintWhatThePageSays(@TempDir Path folder) throws Exception {
        String page = Files.readString(Path.of("../../docs/embedding.md"));
        List<String> examples = blocks(page, "java");
        assertTrue(examples.size() > 5);
        Files.writeString(folder.resolve("Manual.java"), PROGRAM.formatted(String.join("", examples)));
        Path errors = folder.resolve("errors");
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        "Manual.java")
                .directory(folder.toFile())
                .redirectError(errors.toFile())
                .start();
        String output = new String(java.getInputStream().readAllBytes(), UTF_8);
        assertEquals(0, java.waitFor(), Files.readString(errors));
        assertEquals(String.join("", blocks(page, "text")), output);
    }

    private static List<String> blocks(String page, String language) {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(page)
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}
