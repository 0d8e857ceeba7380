package dev.pnorm.search;

import dev.pnorm.Query;
import dev.pnorm.QueryException;
import dev.pnorm.index.Snapshot;
import org.jspecify.annotations.Nullable;

/** Leaves over weighted documents, whose terms are exact keys in which a colon is an ordinary character. */
final class WeightedLeaves implements Leaves {
    private final Snapshot snapshot;

    WeightedLeaves(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    @Override
    public Slot find(@Nullable String field, Query leaf) {
        if (!(leaf instanceof Query.Term term)) {
            throw new QueryException(
                    leaf + " needs text, but this index holds weighted documents, whose terms are exact"
                            + " keys; put a key in quotes to search for it as written");
        }
        String key = field == null ? term.text() : field + ":" + term.text();
        return new Slot(Slot.columns(snapshot, live -> live.segment().terms().find(key)), 1);
    }
}
