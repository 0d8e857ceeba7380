package dev.pnorm.text.io;

import dev.pnorm.Document;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Streams the documents of a file in any {@link FileFormat}, gzipped or not, or of a folder of text files.
 *
 * <pre>{@code
 * DocumentReader.standard().id("PMID").keywords(List.of("Language")).read(Path.of("export.csv"), builder::add);
 * }</pre>
 *
 * <p>Columns and JSON keys become fields named in lower case with underscores between words, and are chosen by any
 * spelling of that. Like a builder, a reader is changed by its settings and is for one thread at a time.
 */
public final class DocumentReader {
    private static final List<String> SMART_TEXT = List.of("title", "text");

    private Columns columns = Columns.UNCHOSEN;
    private Charset encoding = StandardCharsets.UTF_8;
    private @Nullable FileFormat format;
    private String numberPrefix = "";
    private Consumer<String> notes = note -> {};
    private LongConsumer progress = bytes -> {};

    private DocumentReader() {}

    /** Returns a reader of UTF-8 that takes ids from a column named "id", or else from row numbers. */
    public static DocumentReader standard() {
        return new DocumentReader();
    }

    /** Returns the name of the field that a column or key becomes: "Source Title" gives {@code source_title}. */
    public static String fieldName(String heading) {
        return Columns.fieldName(heading);
    }

    /** Takes ids from that column. */
    public DocumentReader id(String column) {
        columns = new Columns(Columns.fieldName(column), columns.text(), columns.keywords(), columns.weights());
        return this;
    }

    /** Takes text from these columns alone. The default is all of them, but in SMART just the title and the text. */
    public DocumentReader text(List<String> names) {
        columns = new Columns(columns.id(), fieldNames(names), columns.keywords(), columns.weights());
        return this;
    }

    /** Makes keyword fields of these columns. */
    public DocumentReader keywords(List<String> names) {
        columns = new Columns(columns.id(), columns.text(), fieldNames(names), columns.weights());
        return this;
    }

    /** Reads a table's other columns as terms with their weights. A table of numbers alone is read so anyway. */
    public DocumentReader weights() {
        columns = new Columns(columns.id(), columns.text(), columns.keywords(), true);
        return this;
    }

    /** Sets the encoding of files that have no byte-order mark. */
    public DocumentReader encoding(Charset charset) {
        encoding = charset;
        return this;
    }

    /** Sets the format, which is otherwise known from a file's name or from how it begins. */
    public DocumentReader format(FileFormat fileFormat) {
        format = fileFormat;
        return this;
    }

    /** Puts this before the row numbers that serve as ids, to keep those of several files apart. */
    public DocumentReader numberPrefix(String prefix) {
        numberPrefix = prefix;
        return this;
    }

    /** Tells the listener, in words for the user, what was skipped or assumed. */
    public DocumentReader onNote(Consumer<String> listener) {
        notes = listener;
        return this;
    }

    /** Tells the listener of each further count of bytes taken from disk. */
    public DocumentReader onProgress(LongConsumer listener) {
        progress = listener;
        return this;
    }

    /**
     * Passes on each document of a file, a folder or {@link TextFile#STANDARD_INPUT}, in order. A weighted document
     * has at least one weight, if only a 0, and a text document has none.
     *
     * @throws InputException if the source is faulty, or the sink throws {@link IllegalArgumentException}
     */
    public void read(Path source, Consumer<Document> sink) {
        if (!Files.isDirectory(source)) {
            TextFile.read(source, encoding, progress, file -> readFile(source, file, sink));
            return;
        }
        for (Path path : TextFolder.list(source, notes)) {
            TextFile.read(path, encoding, progress, file -> readWhole(file, TextFolder.idOf(source, path), sink));
        }
    }

    private void readFile(Path path, TextFile file, Consumer<Document> sink) throws IOException {
        String head = file.head();
        if (head.isEmpty()) {
            return;
        }
        Records records = new Records(file, columns, numberPrefix, sink);
        switch (format != null ? format : FileFormat.of(path, head)) {
            case JSON -> new JsonRecords(file, records).read();
            case CSV -> new TableRecords(file, CsvRows.separatorOf(head), records, notes).read();
            case TSV ->
                new TableRecords(file, head.contains("\t") ? '\t' : CsvRows.separatorOf(head), records, notes).read();
            case SMART -> readSmart(file, records);
            case TEXT -> {
                if (format == null) {
                    notes.accept(file.name() + ": read as one document; if it holds several, give --input-format");
                }
                readWhole(file, file.name(), sink);
            }
        }
        records.finish();
    }

    private void readSmart(TextFile file, Records records) throws IOException {
        boolean chosen = !columns.text().isEmpty();
        new SmartRecords(file, (fields, line) -> {
                    fields.forEach((field, text) -> {
                        if (chosen || field.equals("id") || SMART_TEXT.contains(field) || columns.isKnown(field)) {
                            records.add(field, text);
                        }
                    });
                    records.end(line, false);
                })
                .read();
    }

    private void readWhole(TextFile file, String id, Consumer<Document> sink) throws IOException {
        StringBuilder text = new StringBuilder();
        for (String line = file.readLine(); line != null; line = file.readLine()) {
            if (text.append(line).append('\n').length() > TextFile.MAX_RECORD_LENGTH) {
                throw file.tooLong(1);
            }
        }
        Records records = new Records(file, columns, "", sink);
        records.add("id", id);
        records.add("text", text.toString());
        records.end(1, false);
        records.finish();
    }

    private static List<String> fieldNames(List<String> headings) {
        return headings.stream().map(Columns::fieldName).toList();
    }
}
