package dev.pnorm.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.ListStatistics;

/** Some cases of a contest, about to be timed. Each contender gets JVMs of its own. */
public final class Comparison {
    private final Bench bench;
    private final RunOptions options;
    private final Class<? extends Contest> type;
    private final List<String> cases;
    private final List<String> jvmArgs = new ArrayList<>();
    private boolean tails;
    private boolean briefly;
    private boolean once;

    /** A case's nanoseconds per step, with a value for each iteration. */
    private record Times(ListStatistics mean, ListStatistics p99) {}

    Comparison(Bench bench, RunOptions options, Class<? extends Contest> type, List<String> cases) {
        this.bench = bench;
        this.options = options;
        this.type = type;
        this.cases = cases;
    }

    /** Adds options to the JVMs of all contenders. */
    public Comparison jvmArgs(String... arguments) {
        jvmArgs.addAll(List.of(arguments));
        return this;
    }

    /** Also reports the 99th percentile of the steps' times, as the case {@code NAME/p99}. */
    public Comparison withTails() {
        tails = true;
        return this;
    }

    /** Gives each case a quarter of the usual time, for a long list of cases that share their code. */
    public Comparison briefly() {
        briefly = true;
        return this;
    }

    /** Times one pass with no warm-up, for tasks that take seconds. */
    public Comparison once() {
        once = true;
        return this;
    }

    /** Checks the answers, times pnorm and these baselines, and reports the median iteration of each. */
    public void against(String... baselines) throws Exception {
        List<String> chosen =
                Stream.of(baselines).filter(options::wantsBaseline).toList();
        if (cases.isEmpty() || chosen.isEmpty()) {
            return;
        }
        checkAndMeasureInProcess(chosen);
        if (options.forks() > 0) {
            // The forks need the memory that the checks' indexes took.
            System.gc();
            measure(chosen);
        }
    }

    private void checkAndMeasureInProcess(List<String> baselines) throws Exception {
        try (Contest contest = instantiate(type, bench.inputs())) {
            for (String caseName : cases) {
                Bench.progress("checking " + caseName);
                contest.check(caseName);
            }
            if (options.forks() == 0) {
                Timed.inProcess = contest;
                measure(baselines);
            }
        } finally {
            Timed.inProcess = null;
        }
    }

    private void measure(List<String> baselines) throws RunnerException {
        if (!options.checkOnly) {
            List<Times> ours = time(Contest.OURS);
            for (String baseline : baselines) {
                report(baseline, ours, time(baseline));
            }
        }
    }

    static Contest instantiate(Class<? extends Contest> type, Inputs inputs) throws ReflectiveOperationException {
        return type.getConstructor(Inputs.class).newInstance(inputs);
    }

    private void report(String baseline, List<Times> ours, List<Times> theirs) {
        for (int i = 0; i < cases.size(); i++) {
            bench.report(cases.get(i), baseline, median(ours.get(i).mean), median(theirs.get(i).mean));
        }
        for (int i = 0; tails && i < cases.size(); i++) {
            bench.report(cases.get(i) + "/p99", baseline, median(ours.get(i).p99), median(theirs.get(i).p99));
        }
    }

    private static double median(ListStatistics values) {
        return values.getPercentile(50);
    }

    private List<Times> time(String contender) throws RunnerException {
        Bench.progress("timing " + contender + ": " + String.join(" ", cases));
        List<Times> times = Stream.generate(() -> new Times(new ListStatistics(), new ListStatistics()))
                .limit(cases.size())
                .toList();
        VerboseMode verbosity = options.verbose ? VerboseMode.NORMAL : VerboseMode.SILENT;
        Runner runner =
                new Runner(jmhOptions(contender), OutputFormatFactory.createFormatInstance(System.err, verbosity));
        for (BenchmarkResult fork : runner.runSingle().getBenchmarkResults()) {
            int turn = 0;
            for (IterationResult iteration : fork.getIterationResults()) {
                Times ofCase = times.get(turn++ % cases.size());
                ofCase.mean.addValue(iteration.getPrimaryResult().getScore() / counter(iteration, "steps"));
                ofCase.p99.addValue(counter(iteration, "p99"));
            }
        }
        return times;
    }

    private static double counter(IterationResult iteration, String name) {
        return Objects.requireNonNull(iteration.getSecondaryResults().get(name)).getScore();
    }

    private Options jmhOptions(String contender) {
        Effort effort = options.effort();
        TimeValue iteration = TimeValue.milliseconds(effort.iterationMillis / (briefly ? 4 : 1));
        List<String> arguments = Bench.jvmOptions(bench.inputs());
        arguments.addAll(jvmArgs);
        if (!once) {
            // Or whoever allocates more would be charged for the first touch of a growing heap, which a service is long
            // past.
            arguments.add("-XX:+AlwaysPreTouch");
        }
        if (Runtime.version().feature() >= 24) {
            // Or every fork warns that JMH uses Unsafe.
            arguments.add("--sun-misc-unsafe-memory-access=allow");
        }
        return new OptionsBuilder()
                .include(Timed.class.getName())
                .param("contest", type.getName())
                .param("contender", contender)
                .param("cases", String.join(Timed.CASE_SEPARATOR, cases))
                .param("tails", String.valueOf(tails))
                .mode(once ? Mode.SingleShotTime : Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .warmupIterations(once ? 0 : effort.warmUpRounds(cases.size()) * cases.size())
                .measurementIterations((once ? 1 : effort.rounds) * cases.size())
                .warmupTime(iteration)
                .measurementTime(iteration)
                .timeout(TimeValue.hours(1))
                .forks(options.forks())
                .jvmArgs(arguments.toArray(String[]::new))
                .shouldFailOnError(true)
                .build();
    }
}
