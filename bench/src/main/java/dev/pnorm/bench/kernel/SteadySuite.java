package dev.pnorm.bench.kernel;

import dev.pnorm.bench.Bench;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Suite;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.util.ListStatistics;
import org.openjdk.jmh.util.Statistics;

/**
 * {@code bin/bench steady}: is every start of a JVM as good as any other? The JIT compiler's decisions depend on timing,
 * so this runs many {@link FreshJvm}s, with no compiler flags and without JMH, which sets some.
 */
public final class SteadySuite implements Suite {
    @Override
    public void run(Bench bench) throws Exception {
        int starts = bench.smoke() ? 2 : 30;
        for (FreshJvm.Job job : FreshJvm.Job.values()) {
            String name = job.name().toLowerCase(Locale.ROOT).replace('_', '-');
            if (!bench.wants(name)) {
                continue;
            }
            Bench.progress("starting JVMs for " + name);
            if (job.isSteady()) {
                compareStarts(bench, name, job, starts);
            } else {
                compareBackEnds(bench, name, job, Math.max(1, starts / 6));
            }
        }
    }

    /** The ratio is the median start's time over the slowest's, which is 1 at best. */
    private static void compareStarts(Bench bench, String name, FreshJvm.Job job, int starts) throws Exception {
        ListStatistics times = new ListStatistics();
        for (int seed = 0; seed < starts; seed++) {
            times.addValue(start(job, String.valueOf(seed)));
        }
        bench.report(name, "median-start", times.getMax(), median(times));
        bench.note(String.format(
                Locale.ROOT,
                "%s: the slowest of %d starts took %.2f times the median",
                name,
                starts,
                times.getMax() / median(times)));
    }

    private static void compareBackEnds(Bench bench, String name, FreshJvm.Job job, int starts) throws Exception {
        ListStatistics automatic = new ListStatistics();
        ListStatistics scalar = new ListStatistics();
        for (int i = 0; i < starts; i++) {
            automatic.addValue(start(job, "AUTO"));
            scalar.addValue(start(job, "SCALAR"));
        }
        bench.report(name, "scalar", median(automatic), median(scalar));
    }

    private static double median(Statistics times) {
        return times.getPercentile(50);
    }

    private static double start(FreshJvm.Job job, String argument) throws IOException, InterruptedException {
        List<String> command = Bench.javaCommand(FreshJvm.class);
        command.addAll(List.of(job.name(), argument));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        Contest.require(process.waitFor() == 0, "%s", output);
        return Double.parseDouble(output.substring(output.lastIndexOf('\n') + 1));
    }
}
