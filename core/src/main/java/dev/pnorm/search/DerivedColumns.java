package dev.pnorm.search;

import dev.pnorm.QueryException;
import dev.pnorm.column.Column;
import dev.pnorm.index.Segment;
import dev.pnorm.index.Snapshot;
import java.util.function.Function;

/** Makes the columns that one query needs and no segment stores, and keeps their memory in proportion to the index. */
final class DerivedColumns {
    /** As many as the index itself has for a long paragraph. The longest published strategies need a fraction. */
    private static final long POSTINGS_PER_DOCUMENT = 64;

    private static final long LEAST_LIMIT = 1 << 24;

    private final Snapshot snapshot;
    private long postings;

    DerivedColumns(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    Column[] make(Function<Segment, Column> maker) {
        Column[] columns = Slot.columns(snapshot, live -> maker.apply(live.segment()));
        postings += Slot.frequency(snapshot, columns);
        long limit = Math.max(LEAST_LIMIT, POSTINGS_PER_DOCUMENT * snapshot.size());
        if (postings > limit) {
            throw new QueryException("the query's prefixes, phrases, NEARs and fields together match more than " + limit
                    + " documents, the limit for this index; use fewer or longer prefixes");
        }
        return columns;
    }
}
