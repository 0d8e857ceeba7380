package dev.pnorm.bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A run of one suite: where it finds its inputs, starts its comparisons and leaves its results. */
public final class Bench {
    private final RunOptions options;
    private final Inputs inputs;
    private final Report report;

    Bench(RunOptions options, Inputs inputs, Report report) {
        this.options = options;
        this.inputs = inputs;
        this.report = report;
    }

    /** Returns the documents and queries of this run. */
    public Inputs inputs() {
        return inputs;
    }

    /** Returns the folder of test collections, if one was given. */
    public Optional<Path> data() {
        return inputs.data();
    }

    /** Returns whether the suite should end within five minutes. True in a smoke run too. */
    public boolean quick() {
        return inputs.quick();
    }

    /** Returns whether the suite should end within seconds. */
    public boolean smoke() {
        return inputs.smoke();
    }

    /** Returns whether nothing is to be timed. {@link #compare} asks by itself. */
    public boolean checkOnly() {
        return options.checkOnly;
    }

    /** Returns whether the user asked for this case. {@link #compare} asks by itself. */
    public boolean wants(String caseName) {
        return options.cases.matcher(caseName).matches();
    }

    /** Returns whether the user asked for this baseline. {@link #compare} asks by itself. */
    public boolean wantsBaseline(String baseline) {
        return options.wantsBaseline(baseline);
    }

    /** Begins a comparison, which {@link Comparison#against} runs. */
    public Comparison compare(Class<? extends Contest> contest, List<String> cases) {
        return new Comparison(
                this, options, contest, cases.stream().filter(this::wants).toList());
    }

    /** Adds a row to the results. */
    public void report(String caseName, String baseline, double oursNanos, double baselineNanos) {
        report.add(new Report.Row(caseName, baseline, oursNanos, baselineNanos));
    }

    /** Adds a line under the table, for figures that are not times. */
    public void note(String line) {
        report.note(line);
    }

    /** Tells the user, on standard error, what is taking the time. */
    public static void progress(String message) {
        System.err.println("# " + message);
    }

    /** Returns the command that runs a class in a JVM like this one. Arguments may be added to the list. */
    public static List<String> javaCommand(Class<?> mainClass, String... jvmArgs) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmOptions(Inputs.inherited()));
        command.addAll(List.of(jvmArgs));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), mainClass.getName()));
        return command;
    }

    static List<String> jvmOptions(Inputs inputs) {
        List<String> options =
                new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        inputs.properties().forEach((name, value) -> options.add("-D" + name + "=" + value));
        return options;
    }
}
