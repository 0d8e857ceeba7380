package dev.pnorm.cli.output;

import dev.pnorm.Explanation;
import dev.pnorm.Hit;
import dev.pnorm.Index;
import dev.pnorm.PreparedSearch;
import dev.pnorm.Query;
import java.util.List;
import java.util.Map;

/** The hits of one query, and what is needed to say more about them. */
public record Ranking(String queryId, Query query, Index index, PreparedSearch search, List<Hit> hits) {
    /** The field that names a document to its reader. */
    public static final String TITLE = "title";

    Map<String, String> stored(Hit hit) {
        return index.stored(hit.document());
    }

    Explanation explain(Hit hit) {
        return search.explain(hit.document());
    }
}
