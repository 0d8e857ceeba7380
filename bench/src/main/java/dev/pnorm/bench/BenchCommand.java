package dev.pnorm.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Properties;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.lucene.util.Version;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code bin/bench} command. */
@Command(
        name = "bench",
        sortOptions = false,
        usageHelpWidth = 110,
        description = "Times pnorm beside its baselines. A ratio is the baseline's time over ours.")
public final class BenchCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "SUITE", completionCandidates = Suites.class, description = "${COMPLETION-CANDIDATES}")
    String suite = "";

    @Mixin
    RunOptions options = new RunOptions();

    @Option(names = "--csv", paramLabel = "FILE", description = "Also write the results as CSV.")
    @Nullable
    Path csv;

    @Option(names = "--svg", paramLabel = "FILE", description = "Also draw the ratios as a chart.")
    @Nullable
    Path svg;

    @Option(names = "--svg-rows", paramLabel = "REGEX", description = "Draw only rows whose CASE,BASELINE matches.")
    Pattern svgRows = Pattern.compile(".*");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    /** The suites that {@code suites.properties} names. */
    static final class Suites implements Iterable<String> {
        private final Properties classes = new Properties();

        Suites() {
            try (InputStream in = Suites.class.getResourceAsStream("suites.properties")) {
                classes.load(in);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public Iterator<String> iterator() {
            return new TreeSet<>(classes.stringPropertyNames()).iterator();
        }

        Suite named(String name) throws ReflectiveOperationException {
            String className = classes.getProperty(name);
            if (className == null) {
                throw new IllegalArgumentException("no suite '" + name + "'; there are " + String.join(", ", this));
            }
            try {
                return Class.forName(className)
                        .asSubclass(Suite.class)
                        .getConstructor()
                        .newInstance();
            } catch (ClassNotFoundException e) {
                throw new IllegalArgumentException("the suite '" + name + "' needs JDK 21 or newer; set JAVA_HOME", e);
            }
        }
    }

    /** Runs the command and exits with its status. */
    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new BenchCommand()).setExecutionExceptionHandler((failure, command, parsed) -> {
            if (!(failure instanceof IllegalArgumentException || failure instanceof IOException)
                    || parsed.hasMatchedOption("--verbose")) {
                throw failure;
            }
            command.getErr().println("bench: " + (failure instanceof IOException ? failure : failure.getMessage()));
            return ExitCode.USAGE;
        });
    }

    @Override
    public Integer call() throws Exception {
        Suite chosen = new Suites().named(suite);
        if (options.documents() < 1 || options.forks() < 0) {
            throw new IllegalArgumentException("--documents is at least 1, and --forks at least 0");
        }
        require(options.corpus, Files::isReadable, "cannot read the corpus");
        require(options.queries, Files::isDirectory, "no folder of queries at");
        require(options.data, Files::isDirectory, "no folder of test collections at");
        require(csv, BenchCommand::canCreate, "cannot write");
        require(svg, BenchCommand::canCreate, "cannot write");

        if (options.smoke) {
            // JMH allows one run per machine, to protect its figures. A smoke run has none to protect.
            System.setProperty("jmh.ignoreLock", "true");
        }
        Inputs inputs =
                new Inputs(options.corpus, options.queries, options.data, options.effort(), options.documents());
        inputs.properties().forEach(System::setProperty);
        String setting = "JDK " + Runtime.version().feature() + ", Lucene " + Version.LATEST;
        Bench.progress(suite + " on " + setting);
        Report report = new Report();
        try {
            chosen.run(new Bench(options, inputs, report));
        } finally {
            report.print(spec.commandLine().getOut());
        }
        if (report.isEmpty() && !options.checkOnly) {
            Bench.progress("no rows: see --cases and --baselines");
        }
        if (csv != null) {
            report.writeCsv(csv);
        }
        List<Report.Row> drawn = report.rows().stream()
                .filter(row ->
                        svgRows.matcher(row.caseName() + "," + row.baseline()).matches())
                .toList();
        if (svg != null && !drawn.isEmpty()) {
            RatioChart.write("bin/bench " + suite + " (" + setting + ")", drawn, svg);
        }
        return ExitCode.OK;
    }

    /** Refuses a bad path now, rather than after minutes of measuring. */
    private static void require(@Nullable Path path, Predicate<Path> usable, String complaint) {
        if (path != null && !usable.test(path)) {
            throw new IllegalArgumentException(complaint + " " + path);
        }
    }

    private static boolean canCreate(Path file) {
        return !Files.isDirectory(file)
                && Files.isWritable(file.toAbsolutePath().resolveSibling("."));
    }
}
