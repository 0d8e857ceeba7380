package dev.pnorm.text.io;

import dev.pnorm.text.io.Rows.Row;
import java.util.Arrays;
import java.util.List;

/** Finds the row that names a table's columns, under any title or details of the export. */
final class TableHeader {
    /** How many rows are looked at to learn a table's shape. */
    static final int SAMPLE_ROWS = 30;

    /** The index of the header in a table that has none. */
    static final int NONE = -1;

    /** A longer cell is a sentence, not a name. */
    private static final int MAX_HEADING_LENGTH = 100;

    private TableHeader() {}

    /** Tells a table from prose, in a file whose name does not say. */
    static boolean isLikelyIn(String head) {
        List<String> lines =
                head.lines().filter(line -> !line.isBlank()).limit(SAMPLE_ROWS).toList();
        boolean tabs = !lines.isEmpty() && lines.stream().allMatch(line -> line.indexOf('\t') > 0);
        return tabs || lines.stream().anyMatch(TableHeader::hasKnownNames);
    }

    private static boolean hasKnownNames(String line) {
        List<String> cells = Arrays.asList(line.split("[\t,;|]"));
        boolean terse = cells.stream().allMatch(cell -> cell.strip().split(" ").length <= 6);
        return cells.size() > 1 && terse && knownNames(cells, Columns.UNCHOSEN) > 0;
    }

    /** Returns the header's index among a table's first rows, none of which is blank. */
    static int find(List<Row> sample, Columns columns) {
        long fullest = sample.stream().mapToLong(Row::filled).max().orElse(0);
        int best = NONE;
        long mostKnown = 0;
        // Rows above a header are never full, so a data cell that happens to say "title" cannot mislead.
        for (int i = 0; i == 0 || sample.get(i - 1).filled() < fullest; i++) {
            long known = knownNames(sample.get(i).cells(), columns);
            if (known > mostKnown || (known == mostKnown && known > 0 && isAbove(sample.get(best), sample.get(i)))) {
                best = i;
                mostKnown = known;
            }
        }
        if (best != NONE) {
            return best;
        }
        int first = 0;
        while (sample.get(first).filled() * 2 <= fullest
                && !sample.get(first).cells().get(0).isBlank()) {
            first++;
        }
        return isData(sample.subList(first, sample.size())) ? NONE : first;
    }

    /** A detail such as "Title, My export" can have as many known names as the header below it. */
    private static boolean isAbove(Row detail, Row header) {
        return detail.filled() * 2 <= header.filled();
    }

    private static long knownNames(List<String> cells, Columns columns) {
        return cells.stream()
                .filter(cell -> cell.length() <= MAX_HEADING_LENGTH && columns.isKnown(Columns.fieldName(cell)))
                .count();
    }

    /** Tells whether the first row has a sentence in it, or is numbered like the row after it. */
    private static boolean isData(List<Row> rows) {
        List<String> cells = rows.get(0).cells();
        String shape = shape(cells.get(0));
        boolean numbered = !shape.equals(cells.get(0))
                && (rows.size() == 1 || shape.equals(shape(rows.get(1).cells().get(0))));
        return numbered || cells.stream().anyMatch(cell -> cell.length() > MAX_HEADING_LENGTH);
    }

    private static String shape(String id) {
        return id.replaceAll("\\d+", "#");
    }
}
