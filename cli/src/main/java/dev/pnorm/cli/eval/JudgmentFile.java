package dev.pnorm.cli.eval;

import dev.pnorm.text.io.InputException;
import dev.pnorm.text.io.TextFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file with one judgment to a line. Unless a header names the columns, they are in one of these layouts:
 *
 * <pre>
 * query 0 document grade     TREC
 * query document 0 0         SMART: every line is relevant, and numbers may be padded with zeros
 * query document grade
 * query document             every line is relevant
 * </pre>
 */
final class JudgmentFile {
    static final String LAYOUTS = "judgments are 'query 0 document grade' or 'query document 0 0'";

    private static final Pattern CELL = Pattern.compile("\"([^\"]++)\"|[^\\s\\h,;\"]++");
    private static final Pattern ID_SUFFIX = Pattern.compile("(?i)(?<=\\p{L})[-_\\h]?(id|no)\\b");
    private static final Pattern QUERY_NAME = Pattern.compile("(?i)q|query|topic");
    private static final Pattern DOCUMENT_NAME = Pattern.compile("(?i)d|doc|document|corpus|record|id|pm");
    private static final Pattern GRADE_NAME = Pattern.compile("(?i)grade|score|rel|relevance|relevant|label");
    private static final Pattern GRADE = Pattern.compile("(-?\\d{1,9})(\\.0*)?");
    private static final Pattern ZERO = Pattern.compile("0+(\\.0*)?");
    private static final Pattern PADDING = Pattern.compile("^0+(?=\\d+$)");
    private static final int NONE = -1;

    private final List<Row> rows = new ArrayList<>();
    private @Nullable Columns named;

    record Judgment(String place, String query, String document, int grade) {}

    private record Row(String place, List<String> cells) {}

    private record Columns(int count, int query, int document, int grade) {}

    private JudgmentFile() {}

    static List<Judgment> read(Path path, Charset encoding) {
        JudgmentFile file = new JudgmentFile();
        TextFile.forEachLine(path, encoding, (line, number) -> file.add(line, TextFile.nameOf(path) + ":" + number));
        return file.rows.isEmpty() ? List.of() : file.judgments();
    }

    private void add(String line, String place) {
        List<String> cells = cells(line);
        if (cells.isEmpty() || line.startsWith("#")) {
            return;
        }
        Columns header = named == null && line.chars().noneMatch(Character::isDigit) ? header(line) : null;
        if (header == null) {
            rows.add(new Row(place, cells));
        } else {
            named = header;
            rows.removeIf(JudgmentFile::isTitle);
        }
    }

    private static @Nullable Columns header(String line) {
        List<String> names = cells(ID_SUFFIX.matcher(line).replaceAll(""));
        Columns columns =
                new Columns(names.size(), find(QUERY_NAME, names), find(DOCUMENT_NAME, names), find(GRADE_NAME, names));
        boolean complete = columns.query != NONE && columns.document != NONE;
        return complete && (columns.grade != NONE || columns.count == 2) ? columns : null;
    }

    private List<Judgment> judgments() {
        // Read as TREC's layout, such a file would mark nothing relevant, so the two cannot be confused.
        boolean smart = named == null && rows.stream().allMatch(JudgmentFile::endsInTwoZeros);
        Columns columns = named != null ? named : smart ? new Columns(4, 0, 1, NONE) : byCount(rows.get(0));
        List<Judgment> judgments = new ArrayList<>();
        for (Row row : rows) {
            if (row.cells.size() != columns.count) {
                throw fault(row, "this line has " + row.cells.size() + " columns, and the first has " + columns.count);
            }
            String query = row.cells.get(columns.query);
            String document = row.cells.get(columns.document);
            int grade = columns.grade == NONE ? 1 : grade(row, row.cells.get(columns.grade));
            judgments.add(
                    smart
                            ? new Judgment(row.place, unpadded(query), unpadded(document), grade)
                            : new Judgment(row.place, query, document, grade));
        }
        return judgments;
    }

    private static Columns byCount(Row first) {
        return switch (first.cells.size()) {
            case 2 -> new Columns(2, 0, 1, NONE);
            case 3 -> new Columns(3, 0, 1, 2);
            case 4 -> new Columns(4, 0, 2, 3);
            default -> throw fault(first, "this line has " + first.cells.size() + " columns");
        };
    }

    private static List<String> cells(String line) {
        return CELL.matcher(line)
                .results()
                .map(cell ->
                        Objects.requireNonNullElse(cell.group(1), cell.group()).strip())
                .toList();
    }

    private static int find(Pattern name, List<String> names) {
        return IntStream.range(0, names.size())
                .filter(column -> name.matcher(names.get(column)).matches())
                .findFirst()
                .orElse(NONE);
    }

    /** Tells a title above the header from a judgment there, which must not be lost. */
    private static boolean isTitle(Row row) {
        return !row.cells.get(row.cells.size() - 1).matches("-?\\d{1,2}");
    }

    private static boolean endsInTwoZeros(Row row) {
        return row.cells.size() == 4 && row.cells.subList(2, 4).stream().allMatch(ZERO.asMatchPredicate());
    }

    private static String unpadded(String id) {
        return PADDING.matcher(id).replaceFirst("");
    }

    private static int grade(Row row, String cell) {
        Matcher matcher = GRADE.matcher(cell);
        if (!matcher.matches()) {
            throw fault(row, "the grade '" + cell + "' is not a whole number");
        }
        return Integer.parseInt(matcher.group(1));
    }

    private static InputException fault(Row row, String problem) {
        return new InputException(row.place, problem + "; " + LAYOUTS);
    }
}
