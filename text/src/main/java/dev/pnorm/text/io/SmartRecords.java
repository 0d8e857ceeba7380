package dev.pnorm.text.io;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the records of the SMART system: {@code .I} and a number, then sections opened by a dot and a capital. */
final class SmartRecords {
    private static final Pattern OPENING = Pattern.compile("\\.I(?:\\s+(?:0+(?=\\d))?(\\S+))?");
    private static final Pattern SECTION = Pattern.compile("\\.[A-Z]|\\.[TW]\\s.*");

    /** Other sections, such as the citation numbers of {@code .X}, are not text. */
    private static final Map<Character, String> FIELDS = Map.of(
            'T', "title", 'W', "text", 'A', "author", 'B', "source", 'K', "keywords", 'C', "categories", 'N', "notes");

    private final TextFile file;
    private final ObjLongConsumer<Map<String, String>> sink;
    private final Map<String, StringBuilder> sections = new LinkedHashMap<>();
    private long recordLine;
    private long recordLength;

    /** The sink takes each record's fields, "id" among them, and its first line. */
    SmartRecords(TextFile file, ObjLongConsumer<Map<String, String>> sink) {
        this.file = file;
        this.sink = sink;
    }

    void read() throws IOException {
        StringBuilder section = null;
        for (String raw = file.readLine(); raw != null; raw = file.readLine()) {
            String line = raw.stripTrailing();
            boolean tagged = line.startsWith(".");
            if (tagged && opens(line)) {
                section = null;
            } else if (tagged && recordLine > 0 && SECTION.matcher(line).matches()) {
                String field = FIELDS.get(line.charAt(1));
                section =
                        field == null ? new StringBuilder() : sections.computeIfAbsent(field, f -> new StringBuilder());
                append(section, line.substring(2));
            } else if (section != null) {
                append(section, line);
            } else if (!line.isEmpty()) {
                throw new InputException(file.place(file.lineNumber()), "expected a tag, such as .I 1, .T or .W");
            }
        }
        endRecord();
    }

    private boolean opens(String line) {
        Matcher opening = OPENING.matcher(line);
        if (!opening.matches()) {
            return false;
        }
        endRecord();
        recordLine = file.lineNumber();
        if (opening.group(1) == null) {
            throw new InputException(file.place(recordLine), ".I needs the record's number after it");
        }
        sections.put("id", new StringBuilder(opening.group(1)));
        return true;
    }

    private void append(StringBuilder section, String line) {
        recordLength += line.length() + 1;
        if (recordLength > TextFile.MAX_RECORD_LENGTH) {
            throw file.tooLong(recordLine);
        }
        if (!line.isEmpty()) {
            section.append(section.isEmpty() ? "" : " ").append(line.strip());
        }
    }

    private void endRecord() {
        if (recordLine > 0) {
            Map<String, String> fields = new LinkedHashMap<>();
            sections.forEach((field, text) -> fields.put(field, text.toString()));
            sink.accept(fields, recordLine);
        }
        sections.clear();
        recordLength = 0;
    }
}
