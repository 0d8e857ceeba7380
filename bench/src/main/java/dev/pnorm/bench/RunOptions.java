package dev.pnorm.bench;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what is measured, and how thoroughly. */
final class RunOptions {
    @Option(names = "--quick", description = "Shorter runs and smaller generated inputs: under 5 minutes a suite.")
    boolean quick;

    @Option(names = "--smoke", description = "Very short runs and tiny generated inputs: a rough idea, not a figure.")
    boolean smoke;

    @Option(names = "--check", description = "Fill the cache and check the answers, but time nothing.")
    boolean checkOnly;

    @Option(names = "--corpus", paramLabel = "FILE", description = "Text documents. Default: a seeded Zipfian corpus.")
    @Nullable
    Path corpus;

    @Option(
            names = "--queries",
            paramLabel = "FOLDER",
            description = "Holds or.tsv, and.tsv and so on. Default: queries drawn from the corpus.")
    @Nullable
    Path queries;

    @Option(
            names = "--data",
            paramLabel = "FOLDER",
            defaultValue = "${env:PNORM_DATA}",
            description = "The test collections. Default: PNORM_DATA.")
    @Nullable
    Path data;

    @Option(
            names = "--documents",
            paramLabel = "N",
            description = "How many to generate. Default: a million, less if quick.")
    @Nullable
    Integer documents;

    @Option(names = "--cases", paramLabel = "REGEX", description = "Only the cases whose whole name matches.")
    Pattern cases = Pattern.compile(".*");

    @Option(names = "--baselines", paramLabel = "REGEX", description = "Only the baselines whose whole name matches.")
    Pattern baselines = Pattern.compile(".*");

    @Option(names = "--forks", paramLabel = "N", description = "JVMs per contender; 0 stays in this one, to profile.")
    @Nullable
    Integer forks;

    @Option(names = "--verbose", description = "Show JMH's own output.")
    boolean verbose;

    Effort effort() {
        return smoke ? Effort.SMOKE : quick ? Effort.QUICK : Effort.FULL;
    }

    int forks() {
        return forks == null ? effort().forks : forks;
    }

    int documents() {
        return documents == null ? effort().documents : documents;
    }

    boolean wantsBaseline(String name) {
        return baselines.matcher(name).matches();
    }
}
