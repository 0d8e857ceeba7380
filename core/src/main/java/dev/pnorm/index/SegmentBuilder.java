package dev.pnorm.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pnorm.Document;
import dev.pnorm.spi.Analysis;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns checked documents into one segment. */
final class SegmentBuilder {
    /** Bounds the memory that building needs beyond the index itself, and keeps every offset within an int. */
    private static final long MAX_BUFFER_BYTES = 1 << 29;

    private final StringTable ids = new StringTable();
    private final WeightBuffer weights = new WeightBuffer();
    private final WeightBuffer keywords = new WeightBuffer();
    private final StoredFields.Writer stored = new StoredFields.Writer();
    private final @Nullable TextBuffer text;

    SegmentBuilder(Schema schema) {
        Analysis analysis = schema.analysis();
        text = analysis == null ? null : new TextBuffer(analysis, schema.weighting(), schema.positions());
    }

    int size() {
        return ids.size();
    }

    boolean has(String id) {
        return ids.find(id) >= 0;
    }

    boolean isFull() {
        long bytes = ids.byteLength() + keywords.bytes() + (text == null ? weights.bytes() : text.bytes());
        return size() == Segment.MAX_DOCUMENTS || bytes >= MAX_BUFFER_BYTES;
    }

    /** Adds a document whose id is new and whose fields the schema knows. */
    void add(Document document, Schema schema) {
        int number = ids.add(document.id());
        if (text == null) {
            document.weights().forEach(weights::add);
            weights.endDocument();
        } else {
            for (Map.Entry<String, String> field : document.fields().entrySet()) {
                text.add(schema.textFields().indexOf(field.getKey()), field.getValue());
            }
            text.endDocument();
        }
        document.keywords().forEach((field, values) -> {
            new LinkedHashSet<>(values).forEach(value -> keywords.add(schema.keywordKey(field, value), 1));
        });
        keywords.endDocument();
        Map<Integer, byte[]> kept = new LinkedHashMap<>();
        document.fields().forEach((field, value) -> {
            if (schema.storedFields().contains(field)) {
                kept.put(schema.textFields().indexOf(field), value.getBytes(UTF_8));
            }
        });
        stored.add(number, kept);
    }

    Segment finish() {
        Dictionary terms = text == null ? weights.finish() : text.finishTerms();
        Wording wording = text == null ? Wording.NONE : text.finishWording();
        return new Segment(ids.trim(), terms, keywords.finish(), stored.finish(), wording);
    }
}
