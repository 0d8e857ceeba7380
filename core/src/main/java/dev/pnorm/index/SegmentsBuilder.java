package dev.pnorm.index;

import dev.pnorm.Document;
import java.util.ArrayList;
import java.util.List;

/** Checks documents and turns them into as many segments as they need. A refused document changes nothing. */
public final class SegmentsBuilder {
    private final List<LiveSegment> finished;
    private Schema schema;
    private SegmentBuilder current;

    /** Starts after the documents of some earlier segments, whose fields the schema knows. */
    public SegmentsBuilder(Schema schema, List<LiveSegment> earlier) {
        this.schema = schema;
        finished = new ArrayList<>(earlier);
        current = new SegmentBuilder(schema);
    }

    public void add(Document document) {
        Schema wider = schema.admit(document);
        if (has(document.id())) {
            throw duplicate(document.id());
        }
        schema = wider;
        current.add(document, schema);
        if (current.isFull()) {
            flush();
        }
    }

    /** Returns all the documents so far. */
    public Snapshot finish() {
        flush();
        return new Snapshot(schema, finished);
    }

    static IllegalArgumentException duplicate(String id) {
        return new IllegalArgumentException("two documents have the id '" + id + "'");
    }

    private boolean has(String id) {
        for (LiveSegment segment : finished) {
            if (segment.find(id) >= 0) {
                return true;
            }
        }
        return current.has(id);
    }

    private void flush() {
        if (current.size() > 0) {
            finished.add(LiveSegment.of(current.finish(), Deletions.NONE));
            current = new SegmentBuilder(schema);
        }
    }
}
