package dev.pnorm;

import dev.pnorm.index.Deletions;
import dev.pnorm.index.LiveSegment;
import dev.pnorm.index.Schema;
import dev.pnorm.index.SegmentsBuilder;
import dev.pnorm.index.Snapshot;
import dev.pnorm.spi.Analysis;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Builds an {@link Index} on one thread. Settings come before the first document. */
public final class IndexBuilder {
    private final @Nullable Analysis analysis;
    private Weighting weighting = Weighting.SATURATED;
    private boolean positions = true;
    private Predicate<String> store = field -> false;
    private List<String> textFields = List.of();
    private List<String> keywordFields = List.of();
    private @Nullable SegmentsBuilder segments;

    IndexBuilder(@Nullable Analysis analysis) {
        this.analysis = analysis;
    }

    /** Sets how text becomes weights. The default is {@link Weighting#SATURATED}. Given weights stay as they are. */
    public IndexBuilder weighting(Weighting weighting) {
        checkUnstarted();
        this.weighting = Objects.requireNonNull(weighting, "weighting");
        return this;
    }

    /**
     * Sets whether text keeps its words' positions, as it does by default. Without them an index is smaller, and
     * refuses phrases, prefixes, NEAR and named text fields.
     */
    public IndexBuilder positions(boolean positions) {
        checkUnstarted();
        this.positions = positions;
        return this;
    }

    /** Chooses by name the fields whose text is kept for {@link Index#stored}. By default none is. */
    public IndexBuilder store(Predicate<String> fields) {
        checkUnstarted();
        store = Objects.requireNonNull(fields, "fields");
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
        List<LiveSegment> live = segments().finish().stream()
                .map(segment -> new LiveSegment(segment, Deletions.NONE))
                .toList();
        return new Index(new Snapshot(segments().schema(), live));
    }

    private SegmentsBuilder segments() {
        if (segments == null) {
            Schema bare =
                    new Schema(analysis, weighting, positions && analysis != null, List.of(), Set.of(), List.of());
            segments = new SegmentsBuilder(bare.with(textFields, keywordFields, store), store);
        }
        return segments;
    }

    private void checkUnstarted() {
        if (segments != null) {
            throw new IllegalStateException("settings come before the first document");
        }
    }
}
