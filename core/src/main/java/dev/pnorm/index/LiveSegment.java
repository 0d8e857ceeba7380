package dev.pnorm.index;

import dev.pnorm.column.Column;

/** A segment less its deleted documents. */
public record LiveSegment(Segment segment, Deletions deletions) {
    public static LiveSegment of(Segment segment, Deletions deletions) {
        return new LiveSegment(segment, deletions);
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

    /** Counts the live documents in one of the segment's columns. */
    public int frequency(Column column) {
        return column.postings() - deletions.countIn(column);
    }
}
