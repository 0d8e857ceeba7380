package dev.pnorm;

import dev.pnorm.index.LiveSegment;
import dev.pnorm.index.MergePolicy;
import dev.pnorm.index.Schema;
import dev.pnorm.index.SegmentsBuilder;
import dev.pnorm.index.Snapshot;
import dev.pnorm.spi.Analysis;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Builds an {@link Index} on one thread. Settings come before the first document. */
public final class IndexBuilder {
    /** The documents that come before those added here. */
    private final List<LiveSegment> earlier;

    private Schema schema;
    private List<String> textFields = List.of();
    private List<String> keywordFields = List.of();
    private @Nullable SegmentsBuilder segments;

    IndexBuilder(Snapshot start) {
        earlier = start.segments();
        schema = start.schema();
    }

    static IndexBuilder empty(@Nullable Analysis analysis) {
        return new IndexBuilder(new Snapshot(Schema.of(analysis, Weighting.SATURATED, true), List.of()));
    }

    /** Sets how text becomes weights. The default is {@link Weighting#SATURATED}. Given weights stay as they are. */
    public IndexBuilder weighting(Weighting weighting) {
        return indexing(Objects.requireNonNull(weighting, "weighting"), schema.positions());
    }

    /**
     * Sets whether text keeps its words' positions, as it does by default. Without them an index is smaller, and
     * refuses phrases, prefixes, NEAR and named text fields.
     */
    public IndexBuilder positions(boolean positions) {
        return indexing(schema.weighting(), positions);
    }

    /**
     * Chooses by name the fields whose text is kept for {@link Index#stored}. By default none is. The choice for a field
     * is made once, when the index first meets it. A saved index keeps those choices, but not the predicate.
     */
    public IndexBuilder store(Predicate<String> fields) {
        checkUnstarted();
        schema = schema.storing(Objects.requireNonNull(fields, "fields"));
        return this;
    }

    /** Declares text fields, so that queries may name them before any document has them. */
    public IndexBuilder textFields(String... names) {
        checkUnstarted();
        textFields = List.of(names);
        return this;
    }

    /** Declares keyword fields, so that queries may name them before any document has them. */
    public IndexBuilder keywordFields(String... names) {
        checkUnstarted();
        keywordFields = List.of(names);
        return this;
    }

    /** Adds a document that brings its own weights, as {@link #add(Document)} does. */
    public IndexBuilder add(String id, Map<String, Float> weights) {
        return add(Document.weighted(id, weights));
    }

    /**
     * Adds a document.
     *
     * @throws IllegalArgumentException if its id is taken or it is of the wrong kind; the builder stays as it was
     */
    public IndexBuilder add(Document document) {
        segments().add(document);
        return this;
    }

    /** Returns an index of the documents so far. */
    public Index build() {
        Snapshot all = segments().finish();
        // Or an index that is extended again and again would gain a segment each time.
        return new Index(earlier.isEmpty() ? all : MergePolicy.STANDARD.settle(all));
    }

    private IndexBuilder indexing(Weighting weighting, boolean positions) {
        checkUnstarted();
        Schema changed = schema.indexing(weighting, positions);
        if (!earlier.isEmpty() && !changed.equals(schema)) {
            throw new IllegalStateException("the weighting and positions of an index with documents cannot change");
        }
        schema = changed;
        return this;
    }

    private SegmentsBuilder segments() {
        if (segments == null) {
            segments = new SegmentsBuilder(schema.with(textFields, keywordFields), earlier);
        }
        return segments;
    }

    private void checkUnstarted() {
        if (segments != null) {
            throw new IllegalStateException("settings come before the first document");
        }
    }
}
