package dev.pnorm.cli.eval;

import dev.pnorm.text.io.InputException;
import dev.pnorm.text.io.TextFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Which documents are relevant to which queries. A file has one judgment to a line, in one of four layouts:
 *
 * <pre>
 * query 0 document grade     TREC
 * query document 0 0         SMART: every line is relevant, and numbers may be padded with zeros
 * query document grade
 * query document             every line is relevant
 * </pre>
 */
public final class Judgments {
    private static final String LAYOUTS = "judgments are 'query 0 document grade' or 'query document 0 0'";
    private static final Pattern CELL = Pattern.compile("\"([^\"]++)\"|[^\\s\\h,;\"]++");
    private static final Pattern HEADER = Pattern.compile("(?i)(query|topic|q)[-_ ]?(id|no)?");
    private static final Pattern GRADE = Pattern.compile("(-?\\d{1,9})(\\.0*)?");
    private static final Pattern ZERO = Pattern.compile("0+(\\.0*)?");
    private static final Pattern PADDING = Pattern.compile("^0+(?=\\d+$)");

    private final Map<String, Map<String, Integer>> grades = new LinkedHashMap<>();

    private record Row(String place, List<String> cells) {}

    private Judgments() {}

    /**
     * Reads a file of judgments.
     *
     * @throws InputException if it is malformed, contradicts itself or marks no document relevant
     */
    public static Judgments read(Path file, Charset encoding) {
        List<Row> rows = rows(file, encoding);
        // Read as TREC's layout, such a file would mark nothing relevant, so the two cannot be confused.
        boolean smart = rows.stream().allMatch(Judgments::endsInTwoZeros);
        Judgments judgments = new Judgments();
        for (Row row : rows) {
            List<String> cells = row.cells;
            int columns = rows.get(0).cells.size();
            if (cells.size() < 2 || cells.size() > 4 || cells.size() != columns) {
                String first = cells.size() == columns ? "" : ", and the first has " + columns;
                throw new InputException(
                        row.place, "this line has " + cells.size() + " columns" + first + "; " + LAYOUTS);
            }
            if (smart) {
                judgments.add(row, unpadded(cells.get(0)), unpadded(cells.get(1)), 1);
            } else if (columns == 2) {
                judgments.add(row, cells.get(0), cells.get(1), 1);
            } else {
                judgments.add(row, cells.get(0), cells.get(columns - 2), grade(row));
            }
        }
        judgments.grades.values().removeIf(judged -> Collections.max(judged.values()) <= 0);
        if (judgments.grades.isEmpty()) {
            throw new InputException(TextFile.nameOf(file), "no document is marked relevant; " + LAYOUTS);
        }
        return judgments;
    }

    /** Returns the ids of the queries that have a relevant document. */
    public Set<String> queries() {
        return Collections.unmodifiableSet(grades.keySet());
    }

    /** Returns the grade of each document judged for a query. */
    public Map<String, Integer> of(String query) {
        return Collections.unmodifiableMap(grades.getOrDefault(query, Map.of()));
    }

    private static List<Row> rows(Path file, Charset encoding) {
        List<Row> rows = new ArrayList<>();
        TextFile.forEachLine(file, encoding, (line, number) -> {
            List<String> cells = CELL.matcher(line)
                    .results()
                    .map(cell -> Objects.requireNonNullElse(cell.group(1), cell.group()))
                    .toList();
            if (isHeader(cells) && rows.stream().noneMatch(Judgments::endsInGrade)) {
                rows.clear(); // What stood above was a title.
            } else if (!cells.isEmpty() && !line.startsWith("#")) {
                rows.add(new Row(TextFile.nameOf(file) + ":" + number, cells));
            }
        });
        return rows;
    }

    private static boolean isHeader(List<String> cells) {
        return !cells.isEmpty()
                && HEADER.matcher(cells.get(0).strip()).matches()
                && cells.stream().flatMapToInt(String::chars).noneMatch(Character::isDigit);
    }

    private static boolean endsInGrade(Row row) {
        return row.cells.get(row.cells.size() - 1).matches("-?\\d{1,2}(\\.0*)?");
    }

    private static boolean endsInTwoZeros(Row row) {
        return row.cells.size() == 4 && row.cells.subList(2, 4).stream().allMatch(ZERO.asMatchPredicate());
    }

    private static String unpadded(String id) {
        return PADDING.matcher(id).replaceFirst("");
    }

    private static int grade(Row row) {
        String cell = row.cells.get(row.cells.size() - 1);
        Matcher matcher = GRADE.matcher(cell);
        if (!matcher.matches()) {
            throw new InputException(row.place, "the grade '" + cell + "' is not a whole number; " + LAYOUTS);
        }
        return Integer.parseInt(matcher.group(1));
    }

    private void add(Row row, String query, String document, int grade) {
        Integer earlier = grades.computeIfAbsent(query, id -> new HashMap<>()).put(document, grade);
        if (earlier != null && earlier != grade) {
            throw new InputException(
                    row.place,
                    "document '" + document + "' already has the grade " + earlier + " for query '" + query
                            + "'; keep one of the two lines");
        }
    }
}
