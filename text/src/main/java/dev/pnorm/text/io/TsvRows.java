package dev.pnorm.text.io;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rows separated by tabs, which come in two kinds with one name. Spreadsheets quote cells as in CSV. Programs mostly
 * write one row to a line, where a quotation mark is text. A file is taken for the first kind until a row shows that it
 * is not.
 */
final class TsvRows implements Rows {
    private final TextFile file;
    private final Deque<String> readAhead = new ArrayDeque<>();
    private boolean quotesAreText;
    private long line;

    TsvRows(TextFile file) {
        this.file = file;
    }

    @Override
    public @Nullable Row next() throws IOException {
        String text = readAhead.isEmpty() ? file.readLine() : readAhead.remove();
        if (text == null) {
            return null;
        }
        long first = ++line;
        if (!quotesAreText && (text.startsWith("\"") || text.contains("\t\""))) {
            List<String> cells = quotedRow(text);
            if (cells != null) {
                line += readAhead.size();
                readAhead.clear();
                return new Row(first, cells);
            }
            quotesAreText = true;
        }
        return new Row(first, Arrays.asList(text.split("\t", -1)));
    }

    /** Returns the row that begins with this line, or null if its quotes cannot be quoting. */
    private @Nullable List<String> quotedRow(String first) throws IOException {
        StringBuilder row = new StringBuilder(first);
        long tabs = count(first, '\t');
        for (long quotes = count(first, '"'); quotes % 2 == 1; ) {
            String more = file.readLine();
            if (more == null) {
                return null;
            }
            readAhead.add(more);
            row.append('\n').append(more);
            quotes += count(more, '"');
            if (row.length() > TextFile.MAX_RECORD_LENGTH || (tabs > 0 && isWholeRow(more, tabs))) {
                return null;
            }
        }
        try {
            Iterator<CsvRecord> records = CsvRows.parse(new StringReader(row.toString()), '\t');
            List<String> cells = new ArrayList<>(records.next().getFields());
            return records.hasNext() ? null : cells;
        } catch (CsvParseException notQuoting) {
            return null;
        }
    }

    /** The rest of a quoted cell has its closing quote before any tab. A line without that is a row of its own. */
    private static boolean isWholeRow(String line, long tabs) {
        return count(line, '\t') == tabs && line.lastIndexOf('"', line.indexOf('\t')) < 0;
    }

    private static long count(String text, char wanted) {
        return text.chars().filter(c -> c == wanted).count();
    }
}
