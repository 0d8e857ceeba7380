package dev.pnorm.index;

import dev.pnorm.column.Column;
import dev.pnorm.column.Columns;

/** A segment less its deleted documents. Immutable. */
public final class LiveSegment {
    private final Segment segment;
    private final Deletions deletions;
    private final FrequentTerms frequent;
    private final long bytes;

    private LiveSegment(Segment segment, Deletions deletions, FrequentTerms frequent, long bytes) {
        this.segment = segment;
        this.deletions = deletions;
        this.frequent = frequent;
        this.bytes = bytes;
    }

    public static LiveSegment of(Segment segment, Deletions deletions) {
        FrequentTerms frequent = deletions.count() == 0 ? FrequentTerms.NONE : FrequentTerms.count(segment, deletions);
        return new LiveSegment(segment, deletions, frequent, SegmentMerger.bytes(segment));
    }

    public Segment segment() {
        return segment;
    }

    public Deletions deletions() {
        return deletions;
    }

    /** Returns the number of live documents. */
    public int size() {
        return segment.size() - deletions.count();
    }

    /** Returns the live document with that id, or -1. */
    public int find(String id) {
        int document = segment.ids().find(id);
        return document < 0 || deletions.has(document) ? -1 : document;
    }

    /** Counts the live documents in a column of the segment, by reading it if any are deleted. */
    public int frequency(Column column) {
        return column.postings() - deletions.countIn(column);
    }

    /** Counts the live documents that have the numbered term, in about the same time for any term. */
    public int frequency(int term) {
        Columns columns = segment.terms().columns();
        int deleted = deletions.count() == 0 ? 0 : frequent.deleted(term);
        return deleted >= 0 ? columns.postings(term) - deleted : frequency(columns.get(term));
    }

    /** Estimates the size in memory, deleted documents included. */
    long bytes() {
        return bytes;
    }

    /** Does beforehand what would make the first deletion slow. */
    LiveSegment readyForDeletions() {
        return new LiveSegment(segment, deletions, frequent.withRows(segment, deletions), bytes);
    }

    /** Deletes some distinct live documents. */
    LiveSegment without(int[] documents) {
        if (documents.length == 0) {
            return this;
        }
        FrequentTerms counts = frequent.withRows(segment, deletions).plus(documents);
        return new LiveSegment(segment, deletions.with(documents, segment.size()), counts, bytes);
    }
}
