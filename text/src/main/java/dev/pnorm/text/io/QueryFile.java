package dev.pnorm.text.io;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads named queries: {@code id<TAB>query} lines, or SMART's Boolean or prose queries. */
public final class QueryFile {
    private static final Pattern HEADER = Pattern.compile(
            "(?im)^ *\"?(?:q|query|topic)?[ _-]?(?:id|topic) *\"? *([\t,;]) *\"?(?:query|text) *\"?[ \t,;]*$");
    private static final Pattern QUOTED_CELL = Pattern.compile("\"(?:[^\"]++|\"\")*+\"");

    private final TextFile file;
    private final Map<String, Entry> entries = new LinkedHashMap<>();

    /**
     * A query as a file gives it.
     *
     * @param id its name in runs and judgments
     * @param text the query in pnorm's syntax, unless it is prose
     * @param prose whether the file holds sentences, not Boolean queries
     * @param place the file and line, for messages
     */
    public record Entry(String id, String text, boolean prose, String place) {}

    private QueryFile(TextFile file) {
        this.file = file;
    }

    /**
     * Returns the queries of a UTF-8 file, in order.
     *
     * @throws InputException if the file is faulty or has none
     */
    public static List<Entry> read(Path path) {
        Map<String, Entry> entries = new LinkedHashMap<>();
        TextFile.read(path, StandardCharsets.UTF_8, bytes -> {}, file -> entries.putAll(new QueryFile(file).readAll()));
        if (entries.isEmpty()) {
            throw new InputException(TextFile.nameOf(path), "holds no queries");
        }
        return List.copyOf(entries.values());
    }

    private Map<String, Entry> readAll() throws IOException {
        String head = file.head();
        if (FileFormat.isSmart(head)) {
            new SmartRecords(file, this::addProse).read();
        } else if (SmartQueries.areIn(head)) {
            new SmartQueries(file, this::add).read();
        } else {
            readLines(HEADER.matcher(head));
        }
        return entries;
    }

    private void addProse(Map<String, String> fields, long line) {
        String text = (fields.getOrDefault("title", "") + " " + fields.getOrDefault("text", "")).strip();
        // CACM closes its file with an empty record.
        if (!text.isEmpty()) {
            add(new Entry(fields.getOrDefault("id", ""), text, true, file.place(line)));
        }
    }

    private void readLines(Matcher header) throws IOException {
        boolean aboveHeader = header.find();
        String separator = aboveHeader ? header.group(1) : "\t";
        for (String line = file.readLine(); line != null; line = file.readLine()) {
            if (aboveHeader) {
                aboveHeader = !HEADER.matcher(line).matches();
            } else if (!line.replace(separator, "").isBlank() && !(line.startsWith("#") && !line.contains("\t"))) {
                addLine(line, separator);
            }
        }
    }

    private void addLine(String line, String separator) {
        String place = file.place(file.lineNumber());
        int cut = line.indexOf(separator);
        String id = cut < 0 ? "" : line.substring(0, cut).strip();
        int end = line.length();
        while (end > cut + 1 && (line.charAt(end - 1) <= ' ' || line.startsWith(separator, end - 1))) {
            end--;
        }
        String text = line.substring(cut + 1, end).strip();
        boolean tabs = separator.equals("\t");
        // A spreadsheet doubles the quotes of a phrase. Without such a sign of quoting, the quotes are a phrase's own.
        boolean quoted = isQuoted(text) && (!tabs || isQuoted(id) || text.contains("\"\""));
        if (id.isEmpty() || text.isEmpty() || (!quoted && text.contains("\t"))) {
            throw new InputException(
                    place,
                    "expected an id, then " + (tabs ? "a tab" : "'" + separator + "'")
                            + ", then the query, and no more columns");
        }
        if ((id.equalsIgnoreCase("query") && text.equalsIgnoreCase("id"))
                || (id.split(" ", -1).length > 2 && !text.contains(" "))) {
            throw new InputException(place, "the id must come before the query");
        }
        add(new Entry(isQuoted(id) ? unquote(id) : id, quoted ? unquote(text) : text, false, place));
    }

    private static boolean isQuoted(String cell) {
        return QUOTED_CELL.matcher(cell).matches();
    }

    private static String unquote(String cell) {
        return cell.substring(1, cell.length() - 1).replace("\"\"", "\"");
    }

    private void add(Entry entry) {
        Entry earlier = entries.putIfAbsent(entry.id(), entry);
        if (earlier != null) {
            throw new InputException(entry.place(), "the id '" + entry.id() + "' was used at " + earlier.place());
        }
    }
}
