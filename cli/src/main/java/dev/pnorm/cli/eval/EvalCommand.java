package dev.pnorm.cli.eval;

import dev.pnorm.Feedback;
import dev.pnorm.Index;
import dev.pnorm.Query;
import dev.pnorm.cli.BadQuery;
import dev.pnorm.cli.Console;
import dev.pnorm.cli.Main;
import dev.pnorm.cli.RewriteOptions;
import dev.pnorm.cli.SourceOptions;
import dev.pnorm.cli.eval.Contenders.Contender;
import dev.pnorm.text.io.QueryFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code pnorm eval}. */
@Command(
        name = "eval",
        customSynopsis = "pnorm eval SOURCE --queries FILE --qrels FILE [OPTIONS]",
        description = "Measures rankings against relevance judgments, beside strict Boolean search.",
        footer = """

                The measures are trec_eval's. The last four columns compare a run with the baseline by average
                precision: the gain in its mean, the queries that do better and worse, and a paired t-test.

                Examples:
                  pnorm eval docs.jsonl --queries queries.tsv --qrels qrels.txt -p 1,2,5,inf --svg curves.svg
                  pnorm eval CISI.ALL --queries CISI.BLN --qrels CISI.REL --model pnorm,mmm,paice --by-query
                  pnorm eval CISI.ALL --queries CISI.BLN --qrels CISI.REL --feedback 10 --baseline p=2""")
public final class EvalCommand implements Callable<Integer> {
    private static final String STRICT_BOOLEAN = "strict Boolean";

    enum Format {
        TABLE,
        TSV
    }

    @ParentCommand
    private Main main;

    @Parameters(paramLabel = "SOURCE", description = "The documents, as for search.")
    private Path source;

    @Option(names = "--queries", paramLabel = "FILE", required = true, description = "The queries, as for search.")
    private Path queryFile;

    @Option(names = "--qrels", paramLabel = "FILE", required = true, description = "Judgments, TREC's or SMART's.")
    private Path judgmentFile;

    @Mixin
    private Contenders contenders;

    @Option(names = "--baseline", paramLabel = "RUN", description = "The run to compare with. Default: strict Boolean.")
    private String baseline = STRICT_BOOLEAN;

    @Option(names = "-k", paramLabel = "N", description = "Measure only the first N hits. Default: all.")
    private int depth = Integer.MAX_VALUE;

    @Option(names = "--recall-at", paramLabel = "N", description = "The rank at which to take recall. Default: 100.")
    private int recallDepth = 100;

    @Option(names = "--by-query", description = "Also give each query's measures; with --format tsv, only those.")
    private boolean byQuery;

    @Option(names = "--format", paramLabel = "F", description = "table (default) or tsv.")
    private Format format = Format.TABLE;

    @Option(names = "--svg", paramLabel = "FILE", description = "Draw precision-recall curves in this file.")
    private @Nullable Path svg;

    @Option(
            names = "--feedback",
            paramLabel = "N",
            description = "Refine each query by the judgments of its first N hits, and measure all runs on the rest.")
    private int feedbackDepth;

    @Mixin
    private RewriteOptions rewriting;

    @Mixin
    private SourceOptions sourceOptions;

    private final Map<String, QueryFile.Entry> entries = new LinkedHashMap<>();

    /** For picocli. */
    public EvalCommand() {}

    @Override
    public Integer call() throws IOException {
        Console console = main.console();
        checkOptions();
        QueryFile.read(queryFile).forEach(entry -> entries.put(entry.id(), entry));
        rewriting.check(entries.values());
        Judgments judgments = Judgments.read(judgmentFile, StandardCharsets.UTF_8);
        List<String> queries = Coverage.judgedQueries(entries.keySet(), judgments, console);
        Index index = sourceOptions.load(source, console);
        Coverage.checkDocuments(queries, judgments, index, console);

        List<Run> runs = runs(new Experiment(index, queries, judgments), index);
        print(runs, console);
        if (svg != null) {
            Curves.write(runs, svg);
        }
        return 0;
    }

    private void checkOptions() {
        if (depth < 1 || recallDepth < 1 || feedbackDepth < 0) {
            throw new IllegalArgumentException("-k, --recall-at and --feedback take a number of hits, from 1 up");
        }
        // The ending also keeps a slip of the hand from overwriting the judgments.
        if (svg != null && !svg.toString().toLowerCase(Locale.ROOT).endsWith(".svg")) {
            throw new IllegalArgumentException("--svg takes a name that ends in .svg, not " + svg);
        }
        if (svg != null
                && (Files.isDirectory(svg)
                        || !Files.isWritable(svg.toAbsolutePath().resolveSibling(".")))) {
            throw new IllegalArgumentException("cannot write " + svg + "; name a file in a folder that exists");
        }
    }

    private List<Run> runs(Experiment whole, Index index) {
        List<Contender> all =
                contenders.list(rewriting.defaultP(entry(whole.queries().get(0))));
        Contender first = all.get(0);
        Function<String, Query> asWritten = written(first, index);
        Experiment experiment = feedbackDepth == 0 ? whole : remainder(whole, first, asWritten);
        RewriteOptions.Widener widener = rewriting.widener(index);
        Feedback feedback = rewriting.feedback(index);

        List<Run> runs = new ArrayList<>();
        runs.add(experiment.run(STRICT_BOOLEAN, asWritten.andThen(Experiment::strictBoolean), depth));
        for (Contender contender : all) {
            Function<String, Query> written = written(contender, index);
            Map<String, Function<String, Query>> variants = new LinkedHashMap<>();
            variants.put("", written);
            if (rewriting.widens()) {
                variants.put(" expanded", id -> widener.widen(written.apply(id), contender::search));
            }
            if (feedbackDepth > 0) {
                variants.put(" feedback", id -> experiment.refine(id, written.apply(id), feedback));
            }
            variants.forEach((suffix, queries) ->
                    runs.add(experiment.run(contender.name() + suffix, queries.andThen(contender::search), depth)));
        }
        return runs;
    }

    /** Returns each query by its id. Preparing it finds an unknown field while its place is still at hand. */
    private Function<String, Query> written(Contender contender, Index index) {
        return id -> BadQuery.guard(entry(id), () -> {
            Query query = rewriting.read(entry(id), contender.p(), index);
            index.prepare(contender.search(query));
            return query;
        });
    }

    private Experiment remainder(Experiment whole, Contender first, Function<String, Query> queries) {
        Experiment rest = whole.afterReading(feedbackDepth, queries.andThen(first::search));
        if (rest.queries().isEmpty()) {
            throw new IllegalArgumentException("the first " + feedbackDepth
                    + " hits hold every relevant document, which leaves nothing to measure; lower --feedback");
        }
        List<String> finished = new ArrayList<>(whole.queries());
        finished.removeAll(rest.queries());
        Coverage.note(main.console(), "left out, since no relevant document remains", finished);
        return rest;
    }

    private void print(List<Run> runs, Console console) {
        Run base = runs.stream()
                .filter(run -> run.name().equalsIgnoreCase(baseline))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no run is named '" + baseline + "'; there are "
                        + String.join(", ", runs.stream().map(Run::name).toList())));
        console.note("queries measured: " + base.rankings().size());
        List<Measure> measures = Measure.standard(recallDepth);
        Table summary = Table.summary(runs, base, measures);
        if (format == Format.TSV) {
            (byQuery ? Table.byQuery(runs, measures) : summary).tabSeparated().forEach(console.out()::println);
            return;
        }
        if (byQuery) {
            Table.byQuery(runs, measures).aligned().forEach(console.out()::println);
            console.out().println();
        }
        summary.aligned().forEach(console.out()::println);
    }

    private QueryFile.Entry entry(String id) {
        return Objects.requireNonNull(entries.get(id));
    }
}
