package dev.pnorm.text.io;

import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** The kinds of document file. */
public enum FileFormat {
    /** JSON objects, one after another as in JSON Lines, or in an array. */
    JSON,
    /** A table whose cells are separated by commas, semicolons, bars or tabs. */
    CSV,
    /** A table whose cells are separated by tabs. */
    TSV,
    /** The records of the classic test collections, each opened by {@code .I}. */
    SMART,
    /** Plain text, the whole file being one document. */
    TEXT;

    private static final Pattern JSON_START = Pattern.compile("\\s*+(\\[\\s*+)?(\\{\\s*+[\"}]|])");
    private static final Pattern SMART_START = Pattern.compile("\\s*+\\.I\\s");

    /** Goes by the extension where that says enough, and otherwise by how the text begins. */
    static FileFormat of(Path file, String head) {
        return switch (extension(file)) {
            case "json", "jsonl", "ndjson" -> JSON;
            case "csv" -> CSV;
            case "tsv", "tab" -> TSV;
            case "md", "markdown", "rst", "adoc" -> TEXT;
            default -> {
                if (JSON_START.matcher(head).lookingAt()) {
                    yield JSON;
                }
                if (isSmart(head)) {
                    yield SMART;
                }
                yield TableHeader.isLikelyIn(head) ? CSV : TEXT;
            }
        };
    }

    static boolean isSmart(String head) {
        return SMART_START.matcher(head).lookingAt();
    }

    /** Returns the extension in lower case, leaving aside ".gz". */
    static String extension(Path file) {
        String name =
                String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    }
}
