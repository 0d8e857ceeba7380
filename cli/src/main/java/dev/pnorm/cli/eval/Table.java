package dev.pnorm.cli.eval;

import dev.pnorm.cli.output.SafeText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Rows of figures under a header, each row named by its first cell. */
public final class Table {
    private final List<List<String>> rows = new ArrayList<>();

    /** Starts a table with these column names. */
    public Table(List<String> header) {
        add(header);
    }

    /** Returns the mean measures of each run, and how its average precision compares with the baseline's. */
    public static Table summary(List<Run> runs, Run baseline, List<Measure> measures) {
        List<String> header = new ArrayList<>(List.of("run"));
        measures.forEach(measure -> header.add(measure.name()));
        header.addAll(List.of("gain", "better", "worse", "p-value"));
        Table table = new Table(header);
        for (Run run : runs) {
            List<String> row = new ArrayList<>(List.of(run.name()));
            measures.forEach(measure -> row.add(figure(run.mean(measure))));
            double[] differences = run.differencesFrom(baseline);
            row.addAll(
                    run.equals(baseline)
                            ? List.of("", "", "", "")
                            : List.of(
                                    percent(run.gainOver(baseline)),
                                    Long.toString(Arrays.stream(differences)
                                            .filter(d -> d > 0)
                                            .count()),
                                    Long.toString(Arrays.stream(differences)
                                            .filter(d -> d < 0)
                                            .count()),
                                    probability(run.pValueAgainst(baseline))));
            table.add(row);
        }
        return table;
    }

    /** Returns the measures of each query in each run. */
    static Table byQuery(List<Run> runs, List<Measure> measures) {
        List<String> header = new ArrayList<>(List.of("query", "run", "relevant"));
        measures.forEach(measure -> header.add(measure.equals(Measure.MAP) ? "AP" : measure.name()));
        Table table = new Table(header);
        for (String query : runs.get(0).rankings().keySet()) {
            for (Run run : runs) {
                JudgedRanking ranking = run.ranking(query);
                List<String> row = new ArrayList<>(List.of(query, run.name(), Integer.toString(ranking.relevant())));
                measures.forEach(measure -> row.add(figure(measure.function().applyAsDouble(ranking))));
                table.add(row);
            }
        }
        return table;
    }

    /** Returns a measure to four places, as trec_eval prints it. */
    public static String figure(double value) {
        return String.format(Locale.ROOT, "%.4f", value);
    }

    private static String percent(double gain) {
        return Double.isNaN(gain) ? "" : String.format(Locale.ROOT, "%+.1f%%", 100 * gain);
    }

    private static String probability(double p) {
        return Double.isNaN(p) ? "" : String.format(Locale.ROOT, p < 1e-4 && p > 0 ? "%.0e" : "%.4f", p);
    }

    /** Adds a row. */
    public void add(List<String> cells) {
        rows.add(cells.stream().map(SafeText::line).toList());
    }

    /** Returns the lines of the table, with its columns aligned. */
    public List<String> aligned() {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            Arrays.setAll(widths, column -> Math.max(widths[column], SafeText.width(row.get(column))));
        }
        return rows.stream().map(row -> aligned(row, widths)).toList();
    }

    private static String aligned(List<String> row, int[] widths) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < widths.length; column++) {
            String cell = row.get(column);
            String padding = " ".repeat(widths[column] - SafeText.width(cell));
            line.append(column == 0 ? cell + padding : "  " + padding + cell);
        }
        return line.toString().stripTrailing();
    }

    /** Returns the lines of the table, with tabs between its cells. Only a row's name can come from a user's file. */
    List<String> tabSeparated() {
        return rows.stream()
                .map(row -> SafeText.cell(row.get(0))
                        + row.stream().skip(1).map(cell -> "\t" + cell).collect(Collectors.joining()))
                .toList();
    }
}
