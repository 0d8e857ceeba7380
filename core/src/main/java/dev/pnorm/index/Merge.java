package dev.pnorm.index;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Adjacent segments that are to become one, as they were when that was decided. */
record Merge(List<LiveSegment> parts) {
    Merge {
        parts = List.copyOf(parts);
    }

    long bytes() {
        return parts.stream().mapToLong(LiveSegment::bytes).sum();
    }

    /** Does the work, which needs no lock. */
    LiveSegment run() {
        return LiveSegment.of(SegmentMerger.merge(parts), Deletions.NONE);
    }

    /** Puts the result in the place of the parts, in a snapshot in which more of them may have been deleted. */
    Snapshot commit(LiveSegment merged, Snapshot now) {
        List<LiveSegment> segments = new ArrayList<>(now.segments());
        int end = end(segments);
        int start = end;
        IntStream.Builder deleted = IntStream.builder();
        int base = 0;
        for (LiveSegment part : parts) {
            int index = indexOf(part, segments);
            if (index < 0) {
                // A snapshot drops a segment with its last document.
                IntStream.range(base, base + part.size()).forEach(deleted);
            } else {
                start = Math.min(start, index);
                for (int document : segments.get(index).deletions().since(part.deletions())) {
                    deleted.add(base + part.deletions().liveBefore(document));
                }
            }
            base += part.size();
        }
        segments.subList(start, end).clear();
        segments.add(start, merged.without(deleted.build().toArray()));
        return new Snapshot(now.schema(), segments);
    }

    /** Returns the index after the last part that is still among the segments, or 0 if none is. */
    int end(List<LiveSegment> segments) {
        return parts.stream()
                .mapToInt(part -> indexOf(part, segments) + 1)
                .max()
                .orElse(0);
    }

    @SuppressWarnings("ReferenceEquality")
    private static int indexOf(LiveSegment part, List<LiveSegment> segments) {
        for (int index = 0; index < segments.size(); index++) {
            if (segments.get(index).segment() == part.segment()) {
                return index;
            }
        }
        return -1;
    }
}
