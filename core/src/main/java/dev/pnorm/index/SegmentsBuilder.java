package dev.pnorm.index;

import dev.pnorm.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Checks documents and turns them into as many segments as they need. A refused document changes nothing. */
public final class SegmentsBuilder {
    private final Predicate<String> store;
    private final List<Segment> finished = new ArrayList<>();
    private Schema schema;
    private SegmentBuilder current;

    /** Starts from a schema. The text of fields that it does not know yet is kept if {@code store} says so. */
    public SegmentsBuilder(Schema schema, Predicate<String> store) {
        this.schema = schema;
        this.store = store;
        current = new SegmentBuilder(schema);
    }

    /** Returns the schema with the fields of the documents so far. */
    public Schema schema() {
        return schema;
    }

    public void add(Document document) {
        Schema wider =
                schema.with(document.fields().keySet(), document.keywords().keySet(), store);
        wider.check(document);
        if (has(document.id())) {
            throw new IllegalArgumentException("two documents have the id '" + document.id() + "'");
        }
        schema = wider;
        current.add(document, schema);
        if (current.isFull()) {
            flush();
        }
    }

    /** Returns the segments of all the documents so far. */
    public List<Segment> finish() {
        flush();
        return List.copyOf(finished);
    }

    private boolean has(String id) {
        for (Segment segment : finished) {
            if (segment.ids().find(id) >= 0) {
                return true;
            }
        }
        return current.has(id);
    }

    private void flush() {
        if (current.size() > 0) {
            finished.add(current.finish());
            current = new SegmentBuilder(schema);
        }
    }
}
