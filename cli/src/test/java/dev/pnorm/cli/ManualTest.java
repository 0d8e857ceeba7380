package dev.pnorm.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Hits;
import dev.pnorm.Index;
import dev.pnorm.IndexBuilder;
import dev.pnorm.Query;
import dev.pnorm.text.TextAnalysis;
import dev.pnorm.text.io.DocumentReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the manual's console examples. A line of "..." ends what is compared. */
class ManualTest {
    private static final Pattern EXAMPLE = Pattern.compile("(?ms)^\\$ bin/pnorm ([^\n]*)\n(.*?)(?=^\\$ |^```)");
    private static final Pattern ARGUMENT = Pattern.compile("'([^']*)'|\\S+");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"docs/command.md", "docs/files.md", "docs/quality.md"})
    void examplesPrintWhatThePageShows(String page) throws IOException {
        List<MatchResult> examples = EXAMPLE.matcher(read(page)).results().toList();
        assertFalse(examples.isEmpty());
        for (MatchResult example : examples) {
            Run run = Run.of(ARGUMENT.matcher(example.group(1))
                    .results()
                    .map(this::argument)
                    .toArray());
            String printed =
                    (run.err() + run.out()).replace("../examples/", "examples/").replace(folder + "/", "");
            String shown = example.group(2);
            if (shown.endsWith("...\n")) {
                shown = shown.substring(0, shown.length() - "...\n".length());
                printed = printed.substring(0, Math.min(shown.length(), printed.length()));
            }
            assertEquals(shown, printed, example.group(1));
        }
    }

    @Test
    void everyOptionIsInTheManual() throws IOException {
        String manual = read("docs/command.md") + read("docs/files.md");
        String help =
                Run.of("search", "--help").out() + Run.of("index", "--help").out();
        Pattern.compile("(?m)^ +(?:-\\w, )?(--[a-z-]+)")
                .matcher(help)
                .results()
                .forEach(option -> assertTrue(manual.contains("`" + option.group(1)), option.group(1)));
    }

    @Test
    void theJavaExampleRuns() throws IOException {
        Path file = Path.of(Run.ARTICLES);
        IndexBuilder builder = Index.builder(TextAnalysis.english());
        DocumentReader.standard().keywords(List.of("section")).read(file, builder::add);
        Hits hits = builder.build().search(Query.parse("guitar +section:reviews"), 10);
        assertEquals("a9", hits.get(0).id());

        String shown = read("docs/files.md").replaceFirst("(?s).*```java\n(.*?)```.*", "$1");
        assertTrue(read("cli/src/test/java/dev/pnorm/cli/ManualTest.java").contains(shown.indent(8)), shown);
    }

    private String argument(MatchResult word) {
        String text = word.group(1) != null ? word.group(1) : word.group();
        if (text.endsWith(".pnorm")) {
            return folder.resolve(text).toString();
        }
        return text.startsWith("examples/") ? "../" + text : text;
    }

    private static String read(String page) throws IOException {
        return Files.readString(Path.of("..", page));
    }
}
