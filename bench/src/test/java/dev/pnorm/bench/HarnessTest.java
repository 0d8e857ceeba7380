package dev.pnorm.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HarnessTest {
    private final RunOptions options = new RunOptions();
    private final Report report = new Report();
    private final Inputs inputs = new Inputs(null, null, null, Effort.SMOKE, 500);
    private final Bench bench = new Bench(options, inputs, report);

    @TempDir
    Path folder;

    /** A case is a number of milliseconds to sleep, and the baseline sleeps 30 more. */
    public static final class Sleepers implements Contest {
        public Sleepers(Inputs inputs) {}

        @Override
        public void check(String caseName) {
            Contest.require(!caseName.equals("wrong"), "in %s", caseName);
        }

        @Override
        public Task task(String caseName, String contender) {
            int millis = Integer.parseInt(caseName) + (contender.equals(OURS) ? 0 : 30);
            return Task.each(List.of(millis, millis), each -> {
                Thread.sleep(each);
                return each;
            });
        }
    }

    @BeforeEach
    void smoke() {
        options.smoke = true;
        System.setProperty("jmh.ignoreLock", "true");
        System.setProperty("pnorm.bench.cache", folder.toString());
    }

    @Test
    void eachChosenCaseGetsItsOwnTimesFromTheForks() throws Exception {
        options.cases = Pattern.compile("1|40");
        options.baselines = Pattern.compile("slow");
        bench.compare(Sleepers.class, List.of("1", "wrong", "40")).withTails().against("other", "slow");

        assertEquals(
                List.of("1", "40", "1/p99", "40/p99"),
                report.rows().stream().map(Report.Row::caseName).toList());
        for (Report.Row row : report.rows()) {
            // A sleep may last longer on a busy machine, but never less.
            double least = Integer.parseInt(row.caseName().replace("/p99", "")) * 1e6;
            assertTrue(row.oursNanos() >= least && row.baselineNanos() >= least + 30e6, row::toString);
        }
    }

    @Test
    void aWrongAnswerIsNeverTimed() {
        Comparison comparison = bench.compare(Sleepers.class, List.of("1", "wrong"));
        assertThrows(IllegalStateException.class, () -> comparison.against("slow"));
        assertTrue(report.isEmpty());
    }

    @Test
    void ratiosAreBaselineOverOurs() throws Exception {
        bench.report("a, b", "peer", 1000, 2500);
        bench.report("c", "other", 10, 5);
        report.writeCsv(folder.resolve("out.csv"));
        assertEquals(
                "case,baseline,ours_ns,baseline_ns,ratio\n\"a, b\",peer,1000.0,2500.0,2.5000\nc,other,10.0,5.0,0.5000\n",
                Files.readString(folder.resolve("out.csv")));
    }

    @Test
    void generatedInputsAreTheSameEveryTime() throws Exception {
        assertEquals(new ZipfCorpus().next(), new ZipfCorpus().next());
        Object first = inputs.queries("nested");
        System.setProperty("pnorm.bench.cache", folder.resolve("other").toString());
        assertEquals(first, inputs.queries("nested"));
    }

    @Test
    void anUnknownSuiteIsABadCall() {
        StringWriter errors = new StringWriter();
        assertEquals(
                2,
                BenchCommand.commandLine().setErr(new PrintWriter(errors, true)).execute("nothing"));
        assertTrue(errors.toString().startsWith("bench: no suite 'nothing'"), errors::toString);
    }
}
