package dev.pnorm.lucene;

import dev.pnorm.QueryException;
import org.apache.lucene.search.IndexSearcher;

/** Holds a query to Lucene's clause limit while its terms are being found, before they have cost any memory. */
final class TermBudget {
    private final int limit = IndexSearcher.getMaxClauseCount();
    private int spent;

    /** Counts terms that come from {@code cause}, which the refusal names. */
    void spend(int terms, String cause) {
        spent += terms;
        if (spent > limit) {
            throw new QueryException("at '" + cause + "' the query passes " + limit
                    + " terms, the clause limit; use fewer terms or fields, or longer prefixes");
        }
    }
}
