package dev.pnorm.cli;

import dev.pnorm.Index;
import dev.pnorm.cli.output.DelimitedReport;
import dev.pnorm.cli.output.JsonReport;
import dev.pnorm.cli.output.Ranking;
import dev.pnorm.cli.output.Report;
import dev.pnorm.cli.output.TableReport;
import dev.pnorm.cli.output.TrecReport;
import dev.pnorm.text.io.DocumentReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;

/** How hits are shown. */
final class OutputOptions {
    private static final int WIDTH_OFF_TERMINAL = 120;

    /** The columns that every hit has, which a field must not take the name of. */
    private static final List<String> BUILT_IN = List.of("query", "rank", "id", "score", "strict", "explanation");

    enum Format {
        TABLE,
        JSON,
        TSV,
        CSV,
        TREC
    }

    @Option(names = "--format", paramLabel = "F", description = "table (default), json, tsv, csv or trec.")
    private Format format = Format.TABLE;

    @Option(names = "--show", paramLabel = "FIELD", split = ",", description = "Fields to list beside the title.")
    private List<String> show = new ArrayList<>();

    @Option(names = "--explain", description = "Show the operator values and term weights behind each score.")
    private boolean explain;

    void check() {
        if (explain && format != Format.TABLE && format != Format.JSON) {
            throw new IllegalArgumentException("--explain needs --format table or json");
        }
        if (!show.isEmpty() && format == Format.TREC) {
            throw new IllegalArgumentException("--format trec has no room for --show");
        }
    }

    /** Tells whether an index that is built for this one search has to store the field. */
    boolean needs(String field) {
        return format == Format.TABLE || (format != Format.TREC && fields().contains(field));
    }

    Report report(Index index, boolean manyQueries, Console console) throws IOException {
        List<String> fields = fields();
        for (String field : fields.subList(1, fields.size())) {
            if (!index.storedFields().contains(field)) {
                throw new IllegalArgumentException("--show: no document has a stored field named '" + field
                        + "'; the text fields are " + String.join(", ", index.textFields()));
            }
        }
        int width = console.outColumns() == Console.NO_TERMINAL ? WIDTH_OFF_TERMINAL : console.outColumns();
        return switch (format) {
            case TABLE ->
                new TableReport(
                        console.out(),
                        new TableReport.Style(width, console.ansi() == Ansi.ON, manyQueries, explain),
                        fields.subList(1, fields.size()));
            case JSON -> new JsonReport(console.out(), fields, explain);
            case TSV -> DelimitedReport.tsv(console.out(), fields);
            case CSV -> DelimitedReport.csv(console.out(), fields);
            case TREC -> new TrecReport(console.out());
        };
    }

    /** Returns the fields to list, the title first. */
    private List<String> fields() {
        return Stream.concat(Stream.of(Ranking.TITLE), show.stream().map(DocumentReader::fieldName))
                .filter(field -> !BUILT_IN.contains(field))
                .distinct()
                .toList();
    }
}
