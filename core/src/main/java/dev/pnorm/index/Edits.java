package dev.pnorm.index;

import dev.pnorm.Document;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works out what a sequence of changes leaves of a snapshot, which itself stays as it is. */
public final class Edits {
    private final Snapshot before;
    private final Set<String> removed = new HashSet<>();
    private final Map<String, Document> added = new LinkedHashMap<>();
    private Schema schema;

    Edits(Snapshot before) {
        this.before = before;
        schema = before.schema();
    }

    public void add(Document document) {
        String id = document.id();
        if (added.containsKey(id) || (!removed.contains(id) && before.numberOf(id) >= 0)) {
            throw SegmentsBuilder.duplicate(id);
        }
        schema = schema.admit(document);
        added.put(id, document);
    }

    public void delete(String id) {
        added.remove(id);
        removed.add(id);
    }

    Snapshot finish() {
        List<LiveSegment> segments = new ArrayList<>();
        for (LiveSegment live : before.segments()) {
            segments.add(live.without(removed.stream()
                    .mapToInt(live::find)
                    .filter(document -> document >= 0)
                    .toArray()));
        }
        SegmentsBuilder builder = new SegmentsBuilder(schema, List.of());
        added.values().forEach(builder::add);
        builder.finish().segments().forEach(live -> segments.add(live.readyForDeletions()));
        return new Snapshot(schema, segments);
    }
}
