package dev.pnorm.search;

import dev.pnorm.Query;
import org.jspecify.annotations.Nullable;

/** What the leaves of a query mean in one kind of index. Keyword fields mean the same in all, and are not asked for. */
interface Leaves {
    /**
     * Returns the slot of a term, prefix, phrase or NEAR, or null if it has only stop words.
     *
     * @throws dev.pnorm.QueryException if the index cannot answer it
     */
    @Nullable
    Slot find(@Nullable String field, Query leaf);
}
