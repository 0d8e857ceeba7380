package dev.pnorm.cli;

import dev.pnorm.Hits;
import dev.pnorm.Index;
import dev.pnorm.PreparedSearch;
import dev.pnorm.Query;
import dev.pnorm.cli.output.Ranking;
import dev.pnorm.cli.output.Report;
import dev.pnorm.cli.output.SafeText;
import dev.pnorm.text.io.QueryFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code pnorm search}. */
@Command(
        name = "search",
        customSynopsis = "pnorm search SOURCE (QUERY | --queries FILE) [OPTIONS]",
        description = "Ranks the documents of a file, a folder or a saved index.",
        footer = """

                Queries:
                  a AND b, a OR b, NOT a, (a OR b) c    operators and brackets; neighbours are ANDed
                  a AND^5 b, a OR^inf b, a^0.5 OR b     an operator's own p; an operand's weight
                  "a phrase", prefix*, a NEAR/3 b       in text documents
                  title:a, +a, -a                       in one field; required; excluded

                Examples:
                  pnorm search export.csv '(child* OR infant*) AND "hearing loss"' -k 20
                  pnorm search items.jsonl 'jazz AND^3 live' --explain
                  pnorm search export.csv 'asthma' --show doi,year --format csv > hits.csv
                  pnorm search CISI.ALL --queries CISI.BLN -k 1000 --format trec""")
final class SearchCommand implements Callable<Integer> {
    private static final int MAX_TERMS_IN_NOTE = 10;
    private static final Pattern WORD_START = Pattern.compile("(?<!\\p{L})\\p{L}");

    @ParentCommand
    private Main main;

    @Parameters(
            index = "0",
            paramLabel = "SOURCE",
            description = "A saved index, a folder of text files, or a file of JSON, CSV, TSV or SMART records,"
                    + " gzipped or not. - is standard input.")
    private Path source;

    @Parameters(index = "1..*", paramLabel = "QUERY", arity = "0..*", description = "The query, in single quotes.")
    private List<String> typed = new ArrayList<>();

    @Mixin
    private QueryOptions queryOptions;

    @Option(names = "-k", paramLabel = "N", description = "How many hits to list for each query. Default: 10.")
    private int k = 10;

    @Mixin
    private RankingOptions ranking;

    @Mixin
    private RewriteOptions rewriting;

    @Option(
            names = "--relevant",
            paramLabel = "ID",
            split = ",",
            description = "Refine the query toward these documents.")
    private List<String> relevant = new ArrayList<>();

    @Option(names = "--not-relevant", paramLabel = "ID", split = ",", description = "Refine it away from these.")
    private List<String> notRelevant = new ArrayList<>();

    @Option(names = "--print-query", description = "Print the query that would be run, to edit or save, and stop.")
    private boolean printQuery;

    @Mixin
    private OutputOptions output;

    @Mixin
    private SourceOptions sourceOptions;

    private record Job(QueryFile.Entry entry, Query query, PreparedSearch prepared) {}

    @Override
    public Integer call() throws IOException {
        Console console = main.console();
        checkOptions();
        List<QueryFile.Entry> entries = queryOptions.read(typedQuery());
        // Faults in the queries show before a long read, and before any results.
        rewriting.check(entries);
        Index index = sourceOptions.load(source, output::needs, console);
        RewriteOptions.Widener widener = rewriting.widener(index);
        List<Job> jobs = entries.stream()
                .map(entry -> BadQuery.guard(entry, () -> job(entry, index, widener)))
                .toList();
        if (printQuery) {
            jobs.forEach(job -> console.out()
                    .println(
                            queryOptions.fromFile()
                                    ? SafeText.line(job.entry().id()) + "\t" + job.query()
                                    : job.query()));
            return 0;
        }

        Report report = output.report(index, queryOptions.fromFile(), console);
        for (Job job : jobs) {
            String label = QueryOptions.label(job.entry());
            noteTerms(label + "left out as stop words: ", job.prepared().stopped());
            noteTerms(label + "no document has: ", unmatched(job));
            if (index.analysis().isEmpty()) {
                noteTerms(
                        label + "letter case counts in keys, and documents have: ", inOtherCase(unmatched(job), index));
            }
            if (!queryOptions.fromFile() && (rewriting.widens() || hasMarks() || rewriting.isProse(job.entry()))) {
                console.note("searching for: " + job.query());
            }
            Hits hits = BadQuery.guard(job.entry(), job.prepared()::run);
            report.add(new Ranking(job.entry().id(), job.query(), index, job.prepared(), hits));
            if (hits.isEmpty()) {
                console.note(label + "no hits");
            }
            console.flush();
        }
        report.finish();
        return 0;
    }

    private Job job(QueryFile.Entry entry, Index index, RewriteOptions.Widener widener) {
        Query query =
                widener.widen(rewriting.read(entry, ranking.p(rewriting.defaultP(entry)), index), ranking::search);
        if (hasMarks()) {
            query = rewriting.feedback(index).refine(query, relevant, notRelevant);
        }
        return new Job(entry, query, index.prepare(ranking.search(query).top(k)));
    }

    private boolean hasMarks() {
        return !relevant.isEmpty() || !notRelevant.isEmpty();
    }

    /** Returns the terms that no document has, less the phrases that the user did not write but prose gave rise to. */
    private List<Query> unmatched(Job job) {
        return job.prepared().unmatched().stream()
                .filter(leaf ->
                        !(rewriting.isProse(job.entry()) && leaf.toString().contains(" ")))
                .toList();
    }

    /** Returns the keys that the index has in place of some, as a spreadsheet's header might spell them. */
    private static List<Query> inOtherCase(List<Query> leaves, Index index) {
        return leaves.stream()
                .flatMap(leaf -> leaf instanceof Query.Term term ? spellings(term.text()) : Stream.empty())
                .<Query>map(Query::term)
                .filter(key -> index.count(key) > 0)
                .toList();
    }

    private static Stream<String> spellings(String key) {
        String lower = key.toLowerCase(Locale.ROOT);
        String capitalised =
                WORD_START.matcher(lower).replaceAll(start -> start.group().toUpperCase(Locale.ROOT));
        return Stream.of(lower, key.toUpperCase(Locale.ROOT), capitalised);
    }

    private void checkOptions() {
        if (hasMarks() && queryOptions.fromFile()) {
            throw new IllegalArgumentException("--relevant and --not-relevant refine one query, not a file of them");
        }
        if (k < 1) {
            throw new IllegalArgumentException("-k must be 1 or more, not " + k);
        }
        ranking.checkBackend();
        output.check();
    }

    private @Nullable String typedQuery() {
        if (typed.size() > 1) {
            // Joining them would hide that the shell has taken a phrase's quotes, or expanded a prefix to file names.
            throw new IllegalArgumentException(
                    "give one source, and the query as one argument in single quotes, as in '" + String.join(" ", typed)
                            + "'; pnorm index joins several files");
        }
        return typed.isEmpty() ? null : typed.get(0);
    }

    private void noteTerms(String opening, List<Query> terms) {
        List<String> names = terms.stream().map(Query::toString).distinct().toList();
        int shown = Math.min(names.size(), MAX_TERMS_IN_NOTE);
        String more = shown < names.size() ? " and " + (names.size() - shown) + " more" : "";
        if (shown > 0) {
            main.console().note(opening + String.join(", ", names.subList(0, shown)) + more);
        }
    }
}
