package dev.pnorm.index;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * An immutable state of an index. Its live documents are numbered from 0 in the order added, across segments, so the
 * numbers do not depend on how the documents are divided or on what was deleted.
 */
public final class Snapshot {
    private final Schema schema;
    private final List<LiveSegment> segments;
    /** The number of each segment's first live document, and then the total. */
    private final int[] bases;
    /** 0 until computed. Threads that race compute the same value. */
    private int leastFrequency;

    public Snapshot(Schema schema, List<LiveSegment> segments) {
        this.schema = schema;
        this.segments = segments.stream().filter(segment -> segment.size() > 0).toList();
        bases = new int[this.segments.size() + 1];
        for (int i = 0; i < this.segments.size(); i++) {
            bases[i + 1] = Math.addExact(bases[i], this.segments.get(i).size());
        }
    }

    public Schema schema() {
        return schema;
    }

    public List<LiveSegment> segments() {
        return segments;
    }

    public int size() {
        return bases[segments.size()];
    }

    /** Returns the number of a segment's first live document. */
    public int base(int segment) {
        return bases[segment];
    }

    /** Returns the index of the segment that holds the numbered document. */
    public int segmentOf(int number) {
        int found = Arrays.binarySearch(bases, Objects.checkIndex(number, size()));
        return found < 0 ? -found - 2 : found;
    }

    /** Returns where in its segment the numbered document is. */
    public int documentIn(int segment, int number) {
        return segments.get(segment).deletions().live(number - bases[segment]);
    }

    /** Returns the number of the live document with that id, or -1. */
    public int numberOf(String id) {
        for (int i = 0; i < segments.size(); i++) {
            int document = segments.get(i).find(id);
            if (document >= 0) {
                return bases[i] + segments.get(i).deletions().liveBefore(document);
            }
        }
        return -1;
    }

    public String id(int number) {
        int segment = segmentOf(number);
        return segments.get(segment).segment().ids().get(documentIn(segment, number));
    }

    public Map<String, String> stored(int number) {
        int segment = segmentOf(number);
        return segments.get(segment).segment().stored().get(documentIn(segment, number), schema.textFields());
    }

    /** Counts the live documents that have a term. */
    public int frequency(String term) {
        int frequency = 0;
        for (LiveSegment live : segments) {
            int number = live.segment().terms().keys().find(term);
            frequency += number < 0 ? 0 : live.frequency(number);
        }
        return frequency;
    }

    /** Returns the frequency of the rarest term that a live document has. */
    int leastFrequency() {
        int least = leastFrequency;
        if (least == 0) {
            least = size();
            // The last terms are the rarest, and in real text the search ends at once on a frequency of 1.
            for (int segment = segments.size() - 1; segment >= 0; segment--) {
                LiveSegment live = segments.get(segment);
                StringTable terms = live.segment().terms().keys();
                for (int term = terms.size() - 1; term >= 0 && least > 1; term--) {
                    int here = live.frequency(term);
                    if (here > 0 && here < least) {
                        least = Math.min(least, frequency(terms.get(term)));
                    }
                }
            }
            leastFrequency = least;
        }
        return least;
    }
}
