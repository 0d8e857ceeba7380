package dev.pnorm.cli.output;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import dev.pnorm.Hit;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A header, then one line to a hit. */
public final class DelimitedReport implements Report {
    private final CsvWriter rows;
    private final List<String> fields;

    private DelimitedReport(CsvWriter rows, List<String> fields) {
        this.rows = rows;
        this.fields = fields;
        List<String> header = new ArrayList<>(List.of("query", "rank", "id", "score", "strict"));
        header.addAll(fields);
        rows.writeRecord(header);
    }

    /** Returns a report with tabs between cells, for other programs. */
    public static Report tsv(PrintWriter out, List<String> fields) {
        return new DelimitedReport(
                CsvWriter.builder()
                        .fieldSeparator('\t')
                        .lineDelimiter(LineDelimiter.LF)
                        .build(out),
                fields);
    }

    /** Returns a report for spreadsheets, which need the byte-order mark to read UTF-8 and may split at semicolons. */
    public static Report csv(PrintWriter out, List<String> fields) {
        out.write('\uFEFF');
        return new DelimitedReport(
                CsvWriter.builder().quoteStrategy(new QuoteSemicolons()).build(out), fields);
    }

    @Override
    public void add(Ranking ranking) throws IOException {
        int rank = 0;
        for (Hit hit : ranking.hits()) {
            Map<String, String> stored = ranking.stored(hit);
            CsvWriter.CsvWriterRecord row = rows.writeRecord()
                    .writeField(SafeText.cell(ranking.queryId()))
                    .writeField(Integer.toString(++rank))
                    .writeField(SafeText.cell(hit.id()))
                    .writeField(Float.toString(hit.score()))
                    .writeField(Boolean.toString(hit.strict()));
            fields.forEach(field -> row.writeField(SafeText.cell(stored.getOrDefault(field, ""))));
            row.endRecord();
        }
        rows.flush();
    }

    private static final class QuoteSemicolons implements QuoteStrategy {
        @Override
        public boolean quoteValue(int line, int column, String value) {
            return value.contains(";");
        }
    }
}
