package dev.pnorm.bench;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The results of a run, as a table and as CSV. */
final class Report {
    private final Map<String, List<Row>> rowsByCase = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();

    record Row(String caseName, String baseline, double oursNanos, double baselineNanos) {
        double ratio() {
            return baselineNanos / oursNanos;
        }
    }

    void add(Row row) {
        rowsByCase.computeIfAbsent(row.caseName(), name -> new ArrayList<>()).add(row);
    }

    void note(String line) {
        notes.add(line);
    }

    boolean isEmpty() {
        return rowsByCase.isEmpty() && notes.isEmpty();
    }

    List<Row> rows() {
        return rowsByCase.values().stream().flatMap(List::stream).toList();
    }

    void print(PrintWriter out) {
        List<Row> rows = rows();
        if (!rows.isEmpty()) {
            int caseWidth =
                    rows.stream().mapToInt(row -> row.caseName().length()).reduce(4, Math::max);
            int baselineWidth =
                    rows.stream().mapToInt(row -> row.baseline().length()).reduce(8, Math::max);
            String line = "%-" + caseWidth + "s  %-" + baselineWidth + "s  %10s  %10s  %8s%n";
            out.printf(line, "case", "baseline", "ours", "theirs", "ratio");
            for (Row row : rows) {
                String ratio = String.format(Locale.ROOT, "%.2fx", row.ratio());
                out.printf(
                        line, row.caseName(), row.baseline(), time(row.oursNanos()), time(row.baselineNanos()), ratio);
            }
        }
        notes.forEach(out::println);
        out.flush();
    }

    void writeCsv(Path file) throws IOException {
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(file)) {
            csv.writeRecord("case", "baseline", "ours_ns", "baseline_ns", "ratio");
            for (Row row : rows()) {
                csv.writeRecord(
                        row.caseName(),
                        row.baseline(),
                        String.format(Locale.ROOT, "%.1f", row.oursNanos()),
                        String.format(Locale.ROOT, "%.1f", row.baselineNanos()),
                        String.format(Locale.ROOT, "%.4f", row.ratio()));
            }
        }
    }

    private static String time(double nanos) {
        String[] units = {"ns", "us", "ms", "s "};
        int unit = 0;
        double value = nanos;
        for (; value >= 1000 && unit < units.length - 1; unit++) {
            value /= 1000;
        }
        return String.format(Locale.ROOT, value < 10 ? "%.2f %s" : "%.1f %s", value, units[unit]);
    }
}
