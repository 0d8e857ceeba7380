package dev.pnorm.text.io;

import dev.pnorm.text.io.Rows.Row;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a table of text, or of weights with one column to a term. */
final class TableRecords {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++([.,]\\d*+)?|[.,]\\d++)([eE][-+]?\\d++)?");
    private static final Pattern FRACTION = Pattern.compile("0?[.,]\\d+");

    private final TextFile file;
    private final Rows rows;
    private final Records records;
    private final Consumer<String> notes;
    private final List<Column> header = new ArrayList<>();
    private boolean weighted;

    /** A column has a heading as written, which is its term in a table of weights, and a name as a field. */
    private record Column(String heading, String field, boolean holdsWeights) {}

    TableRecords(TextFile file, char separator, Records records, Consumer<String> notes) {
        this.file = file;
        this.rows = separator == '\t' ? new TsvRows(file) : new CsvRows(file, separator);
        this.records = records;
        this.notes = notes;
    }

    void read() throws IOException {
        List<Row> sample = new ArrayList<>();
        for (Row row; sample.size() < TableHeader.SAMPLE_ROWS && (row = nextRow()) != null; ) {
            sample.add(row);
        }
        if (sample.isEmpty()) {
            return;
        }
        int at = TableHeader.find(sample, records.columns());
        Row headings = at == TableHeader.NONE ? impliedHeader(sample.get(0)) : sample.get(at);
        if (at > 0) {
            notes.accept(
                    file.name() + ": took line " + headings.line() + " for the header, and skipped those above it");
        }
        List<Row> data = sample.subList(at + 1, sample.size());
        readHeader(headings, data);
        data.forEach(this::readRow);
        for (Row row = nextRow(); row != null; row = nextRow()) {
            readRow(row);
        }
    }

    private @Nullable Row nextRow() throws IOException {
        Row row = rows.next();
        while (row != null && row.isBlank()) {
            row = rows.next();
        }
        return row;
    }

    private Row impliedHeader(Row first) {
        if (first.cells().size() != 2) {
            throw new InputException(
                    file.place(first.line()), "this looks like data; add a first row that names the columns");
        }
        notes.accept(file.name() + ": found no header, so took the two columns for id and text");
        return new Row(first.line(), List.of("id", "text"));
    }

    private void readHeader(Row row, List<Row> data) {
        Columns chosen = records.columns();
        List<String> headings = row.cells().stream().map(String::strip).toList();
        List<String> fields =
                new ArrayList<>(headings.stream().map(Columns::fieldName).toList());
        // Data frames leave the column of their row names unnamed.
        if (headings.get(0).isEmpty() && chosen.idAmong(new HashSet<>(fields)) == null) {
            fields.set(0, "id");
        }
        Set<String> named = new LinkedHashSet<>(fields);
        named.remove("");
        chosen.requireAmong(named, file.place(row.line()));
        String id = chosen.idAmong(named);
        weighted = chosen.weights() || looksWeighted(fields, id, data);

        if (weighted && !chosen.weights()) {
            notes.accept(file.name() + ": took the columns of numbers for terms and their weights");
        }

        Set<String> terms = new HashSet<>();
        for (int i = 0; i < fields.size(); i++) {
            String heading = headings.get(i);
            String field = fields.get(i);
            boolean holdsWeights = weighted && !heading.isEmpty() && !field.equals(id) && !isLabel(i, field, data);
            if (holdsWeights && !terms.add(heading)) {
                throw new InputException(file.place(row.line()), "two columns are named '" + heading + "'");
            }
            header.add(new Column(heading, field.isEmpty() ? "column_" + (i + 1) : field, holdsWeights));
        }
    }

    /** Numbers alone are no text. Neither are fractions that outnumber the columns of words, such as a title. */
    private boolean looksWeighted(List<String> fields, @Nullable String id, List<Row> data) {
        int numbers = 0;
        int fractions = 0;
        int words = 0;
        for (int i = 0; i < fields.size(); i++) {
            if (!fields.get(i).equals(id) && !records.columns().keywords().contains(fields.get(i))) {
                int balance = numbersOverWords(i, data);
                numbers += balance > 0 ? 1 : 0;
                words += balance < 0 ? 1 : 0;
                fractions += cellsOf(i, data).anyMatch(FRACTION.asMatchPredicate()) ? 1 : 0;
            }
        }
        return records.columns().text().isEmpty() && (words == 0 ? numbers > 0 : fractions > words);
    }

    /** Beside weights, a column called "title" is a label if it holds words, and a term if it holds numbers. */
    private boolean isLabel(int column, String field, List<Row> data) {
        Columns chosen = records.columns();
        return chosen.text().contains(field)
                || chosen.keywords().contains(field)
                || (chosen.isKnownText(field) && numbersOverWords(column, data) < 0);
    }

    private static int numbersOverWords(int column, List<Row> data) {
        return cellsOf(column, data)
                .mapToInt(cell -> NUMBER.matcher(cell).matches() ? 1 : -1)
                .sum();
    }

    private static Stream<String> cellsOf(int column, List<Row> data) {
        return data.stream()
                .filter(row -> column < row.cells().size())
                .map(row -> row.cells().get(column).strip())
                .filter(cell -> !cell.isEmpty());
    }

    private void readRow(Row row) {
        List<String> cells = row.cells();
        for (int i = 0; i < Math.max(cells.size(), header.size()); i++) {
            boolean unnamed =
                    i >= header.size() || (i > 0 && header.get(i).heading().isEmpty());
            if (unnamed && (i >= cells.size() || cells.get(i).isBlank())) {
                continue;
            }
            if (i >= cells.size() || i >= header.size()) {
                throw new InputException(
                        file.place(row.line()),
                        "the header has " + header.size() + " cells but this row has " + cells.size()
                                + "; a cell with a separator or a line break in it needs quotes");
            }
            readCell(header.get(i), cells.get(i).strip(), row);
        }
        records.end(row.line(), weighted);
    }

    private void readCell(Column column, String cell, Row row) {
        if (!column.holdsWeights()) {
            records.add(column.field(), cell);
        } else if (NUMBER.matcher(cell).matches()) {
            records.addWeight(column.heading(), Float.parseFloat(cell.replace(',', '.')));
        } else if (!cell.isEmpty()) {
            throw new InputException(
                    file.place(row.line()),
                    "the weight of '" + column.heading() + "' must be a number from 0 to 1, not '" + cell
                            + "'; name columns of text with --text, and add --weights if the others are weights");
        }
    }
}
