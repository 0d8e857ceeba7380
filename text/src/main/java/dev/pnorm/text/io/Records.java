package dev.pnorm.text.io;

import dev.pnorm.Document;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes documents of the fields that a parser finds in one file, by the same rules for every format. */
final class Records {
    private final TextFile file;
    private final Columns columns;
    private final String numberPrefix;
    private final Consumer<Document> sink;

    private final Set<String> namesSeen = new LinkedHashSet<>();
    private final Map<String, List<String>> values = new LinkedHashMap<>();
    private final Map<String, Float> weights = new LinkedHashMap<>();
    private @Nullable String idField;
    private long count;

    Records(TextFile file, Columns columns, String numberPrefix, Consumer<Document> sink) {
        this.file = file;
        this.columns = columns;
        this.numberPrefix = numberPrefix;
        this.sink = sink;
    }

    Columns columns() {
        return columns;
    }

    void add(String field, String value) {
        values.computeIfAbsent(field, name -> new ArrayList<>(1)).add(value.strip());
    }

    void addWeight(String term, float weight) {
        weights.put(term, weight);
    }

    /** Tells whether the records go by their numbers, for want of ids. */
    boolean numbered() {
        return idField == null;
    }

    /** Passes on the record that began at that line, and starts the next. */
    void end(long line, boolean weighted) {
        count++;
        if (weighted && weights.isEmpty()) {
            // With a title and no weights at all, it would pass for text.
            weights.put("none", 0f);
        }
        namesSeen.addAll(values.keySet());
        try {
            sink.accept(document());
        } catch (IllegalArgumentException e) {
            throw new InputException(file.place(line), e.getMessage(), e);
        }
        values.clear();
        weights.clear();
    }

    /** Checks that each column the user chose has turned up. */
    void finish() {
        if (count > 0) {
            columns.requireAmong(namesSeen, file.name());
        }
    }

    private Document document() {
        String id = id();
        Map<String, String> fields = new LinkedHashMap<>();
        Map<String, List<String>> keywords = new LinkedHashMap<>();
        values.forEach((field, list) -> {
            if (columns.keywords().contains(field)) {
                keywords.put(field, list.stream().filter(v -> !v.isEmpty()).toList());
            }
            if (field.equals(idField) ? columns.text().contains(field) : columns.isText(field)) {
                fields.put(field, list.size() == 1 ? list.get(0) : String.join("\n", list));
            }
        });
        return new Document(id, weights, fields, keywords);
    }

    private String id() {
        if (idField == null) {
            idField = columns.idAmong(values.keySet());
            if (idField == null) {
                return numberPrefix + count;
            }
            if (count > 1) {
                throw new IllegalArgumentException("this record has an id, but those before it have none");
            }
        }
        List<String> ids = values.getOrDefault(idField, List.of(""));
        if (ids.size() > 1 || ids.get(0).isEmpty()) {
            throw new IllegalArgumentException("this record has " + (ids.size() > 1 ? "more than one" : "no")
                    + " value for its id, '" + idField + "'");
        }
        return ids.get(0);
    }
}
