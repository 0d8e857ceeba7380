package dev.pnorm.index;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses what to merge. Only neighbours merge, which keeps the documents in order. Every segment costs every search a
 * few microseconds, so this trades the writer's time for few segments.
 *
 * @param ratio a segment stays apart while it is this many times as large as all that follow it together
 * @param deletedShare a segment is rewritten once more than this share of it is deleted
 * @param maxBytes the most that the parts of one merge may hold, unless there is only one
 */
public record MergePolicy(int ratio, double deletedShare, long maxBytes) {
    /** Keeps every offset in a merged segment within an int. */
    private static final long MAX_BYTES = 3L << 29;

    public static final MergePolicy STANDARD = new MergePolicy(6, 0.2, MAX_BYTES);

    /** Leaves no deleted document, and as few segments as can be. */
    public static final MergePolicy THOROUGH = new MergePolicy(Integer.MAX_VALUE, 0, MAX_BYTES);

    /** Merges, on this thread, until there is nothing left to choose. */
    public Snapshot settle(Snapshot snapshot) {
        Snapshot settled = snapshot;
        for (Merge merge; (merge = choose(settled.segments(), Long.MAX_VALUE)) != null; ) {
            settled = merge.commit(merge.run(), settled);
        }
        return settled;
    }

    /** Returns the merge that starts earliest among those that read no more than {@code budget} bytes. */
    @Nullable
    Merge choose(List<LiveSegment> segments, long budget) {
        for (int start = 0; start < segments.size(); start++) {
            LiveSegment first = segments.get(start);
            List<LiveSegment> parts = segments.subList(start, reach(segments, start, Math.min(budget, maxBytes)));
            double rest =
                    parts.stream().skip(1).mapToDouble(MergePolicy::liveBytes).sum();
            boolean outgrown = liveBytes(first) <= ratio * rest;
            boolean hollow =
                    first.deletions().count() > deletedShare * first.segment().size();
            if ((outgrown || hollow) && first.bytes() <= budget) {
                return new Merge(parts);
            }
        }
        return null;
    }

    /** Returns the end of the longest run from {@code start} that fits in one segment. */
    private static int reach(List<LiveSegment> segments, int start, long limit) {
        long bytes = segments.get(start).bytes();
        int documents = segments.get(start).size();
        int end = start + 1;
        for (; end < segments.size(); end++) {
            bytes += segments.get(end).bytes();
            documents += segments.get(end).size();
            if (bytes > limit || documents > Segment.MAX_DOCUMENTS) {
                break;
            }
        }
        return end;
    }

    private static double liveBytes(LiveSegment live) {
        return (double) live.bytes() * live.size() / live.segment().size();
    }
}
