package dev.pnorm.simd;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Backend;
import dev.pnorm.ColumnScorer;
import dev.pnorm.Query;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the automatic back end makes of real JVMs. */
class JvmOptionsTest {
    private static final String VECTORS = "--add-modules=jdk.incubator.vector ";

    /** Runs in a JVM of its own. */
    public static void main(String[] args) throws InterruptedException {
        ColumnScorer scorer = ColumnScorer.of(Map.of("a", new float[] {1}));
        Query query = Query.parse("a OR^1 b");
        if (args[0].equals("search")) {
            while (!Backend.VECTOR.status().ready()) {
                scorer.score(query);
                Thread.sleep(10);
            }
        }
        System.out.println(Backend.AUTO.warmUp() + " scores " + scorer.score(query)[0]);
        Thread.getAllStackTraces().keySet().forEach(thread -> System.out.println(thread.getName()));
    }

    @ParameterizedTest
    @CsvSource({
        "-Xshare:auto, start Java with --add-modules jdk.incubator.vector",
        VECTORS + "-Xint, only interprets",
        VECTORS + "-XX:TieredStopAtLevel=1, C1 only",
        VECTORS + "-XX:TieredStopAtLevel=3, C1 only",
        VECTORS + "-XX:CompilationMode=quick-only, C1 only",
        VECTORS + "--limit-modules=jdk.incubator.vector, jdk.management"
    })
    void fallsBackToScalarCodeAndSaysWhy(String options, String reason) throws Exception {
        String output = run(options, "ask");
        assertTrue(output.contains("scalar (") && output.contains(reason) && output.contains("scores 0.5"), output);
    }

    @Test
    void changesOverUnaskedAndLeavesNoThread() throws Exception {
        String output = run(VECTORS, "search");
        assertTrue(output.contains("present and compiled) scores 0.5"), output);
        assertFalse(output.contains("pnorm"), output);
    }

    private static String run(String options, String job) throws Exception {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(options.split(" ")));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), JvmOptionsTest.class.getName(), job));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try {
            assertTrue(process.waitFor(3, TimeUnit.MINUTES), "the JVM did not end");
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertEquals(0, process.exitValue(), output);
            return output;
        } finally {
            process.destroy();
        }
    }
}
