package dev.pnorm.text.io;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Rows quoted as RFC 4180 has it. */
final class CsvRows implements Rows {
    /** Well above the vocabulary of a learned sparse model, should it come as a table. */
    private static final int MAX_COLUMNS = 1_000_000;

    private static final String SEPARATORS = "\t,;|";

    private final TextFile file;
    private final Iterator<CsvRecord> records;
    private long nextLine = 1;

    CsvRows(TextFile file, char separator) {
        this.file = file;
        this.records = parse(file.reader(), separator);
    }

    static Iterator<CsvRecord> parse(Reader text, char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .trimWhitespacesAroundQuotes(separator != '\t')
                .allowUnclosedQuote(false)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .maxBufferSize(TextFile.MAX_RECORD_LENGTH)
                .build(
                        CsvRecordHandler.of(limits -> limits.maxFields(MAX_COLUMNS)
                                .maxRecordSize(TextFile.MAX_RECORD_LENGTH)
                                .maxFieldSize(TextFile.MAX_RECORD_LENGTH)),
                        text)
                .iterator();
    }

    /** Returns the separator that gives the most rows of one width at the start of a file, the widest if tied. */
    static char separatorOf(String head) {
        char best = ',';
        long bestFit = 0;
        for (int i = 0; i < SEPARATORS.length(); i++) {
            long fit = fit(head, SEPARATORS.charAt(i));
            if (fit > bestFit) {
                best = SEPARATORS.charAt(i);
                bestFit = fit;
            }
        }
        return best;
    }

    private static long fit(String head, char separator) {
        if (head.indexOf(separator) < 0) {
            return 0;
        }
        Map<Integer, Integer> rowsOfWidth = new HashMap<>();
        // Quotes mean nothing here unless they begin a cell, and in a file with tabs perhaps not even then.
        Iterator<CsvRecord> rows = CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraCharsAfterClosingQuote(true)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .build(CsvRecordHandler.of(limits -> limits.maxFields(MAX_COLUMNS)), new StringReader(head))
                .iterator();
        for (int i = 0; i < TableHeader.SAMPLE_ROWS && rows.hasNext(); i++) {
            rowsOfWidth.merge(rows.next().getFieldCount(), 1, Integer::sum);
        }
        return rowsOfWidth.entrySet().stream()
                .filter(width -> width.getKey() > 1)
                .mapToLong(width -> (long) width.getValue() * MAX_COLUMNS + width.getKey())
                .max()
                .orElse(0);
    }

    @Override
    public @Nullable Row next() throws IOException {
        try {
            if (!records.hasNext()) {
                return null;
            }
            CsvRecord record = records.next();
            nextLine = record.getStartingLineNumber() + 1;
            return new Row(record.getStartingLineNumber(), record.getFields());
        } catch (UncheckedIOException e) {
            throw new IOException(rootOf(e).getMessage(), e);
        } catch (CsvParseException e) {
            throw rootOf(e) instanceof InputException undecodable ? undecodable : malformed(e);
        }
    }

    private InputException malformed(CsvParseException e) {
        // The parser gives the record's line only in words.
        String line = String.valueOf(e.getMessage()).replaceFirst("^Exception .* line (\\d+)$", "$1");
        String place = file.place(line.matches("\\d+") ? Long.parseLong(line) : nextLine);
        String problem = String.valueOf(rootOf(e).getMessage());
        return problem.contains("maximum")
                ? TextFile.tooLong(place)
                : new InputException(
                        place,
                        "a quoted cell does not end where its closing quote is, or has none;"
                                + " write a quotation mark inside a cell as two",
                        e);
    }

    private static Throwable rootOf(Throwable failure) {
        return failure.getCause() == null ? failure : rootOf(failure.getCause());
    }
}
