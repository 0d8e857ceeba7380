package dev.pnorm.cli.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.text.io.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JudgmentsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 0 28 1\n1 0 35 1\n",
                "# made on Monday\n1\tQ0\t28\t1\n\n1\tQ0\t35\t1.0\n1 Q0 35 1",
                "     1     28\t0\t0.000000\r\n     1     35\t0\t0.000000\r\n",
                "01 0028  0 0\n01 0035  0 0\n",
                "query-id\tcorpus-id\tscore\n1\t28\t1\n1\t35\t1\n",
                "\uFEFFJudgments for March;;\r\n;;\r\n Query ID ;Doc ID;Grade\r\n\"1\";\"28\";1\r\n;;\r\n1;35;1\r\n",
                "relevance,pmid,topic,note\n1,28,1,checked\n1,35,1,checked\n",
                "1,28\n1,35\n"
            })
    void everyLayoutGivesTheSameJudgments(String text) throws IOException {
        Judgments judgments = read(text);
        assertEquals(Set.of("1"), judgments.queries());
        assertEquals(Map.of("28", 1, "35", 1), judgments.of("1"));
    }

    @Test
    void keepsGradesAndIdsAsTheyAre() throws IOException {
        Judgments judgments = read("q 0 007 2\nq 0 \"a b.txt\" 0\nq 0 spam -2\nbarren 0 007 0");
        assertEquals(Map.of("007", 2, "a b.txt", 0, "spam", -2), judgments.of("q"));
        assertEquals(Set.of("q"), judgments.queries());
    }

    @Test
    void aFaultIsNamedWithItsLine() {
        assertRefused("1 0 a 1\n1 0 b", "qrels:2: this line has 3 columns, and the first has 4");
        assertRefused("1 Q0 a 1 0.5 run", "qrels:1: this line has 6 columns");
        assertRefused("1 0 a 1\n1 0 b 0.5", "qrels:2: the grade '0.5' is not a whole number");
        assertRefused("1 0 a 1\n1 0 a 0", "qrels:2: document 'a' already has the grade 1");
        assertRefused("1 0 a 0", "no document is marked relevant");
        assertRefused("", "no document is marked relevant");
    }

    private void assertRefused(String text, String expected) {
        String message = assertThrows(InputException.class, () -> read(text)).getMessage();
        assertTrue(message.contains(expected), message);
    }

    private Judgments read(String text) throws IOException {
        return Judgments.read(Files.writeString(folder.resolve("qrels"), text), UTF_8);
    }
}
