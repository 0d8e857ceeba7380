package dev.pnorm.lucene;

import dev.pnorm.Query;
import dev.pnorm.QueryException;
import dev.pnorm.eval.Node;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.jspecify.annotations.Nullable;

/**
 * Makes Lucene queries that rank by the p-norm model.
 *
 * <pre>{@code
 * PnormQueryFactory queries = PnormQueryFactory.searching(new SearchField.Text("body", analyzer));
 * TopDocs top = searcher.search(queries.parse("(jazz OR blues) AND^3 live"), 10);
 * }</pre>
 *
 * <p>Factories are immutable and safe for concurrent use.
 */
public final class PnormQueryFactory {
    private final List<SearchField> searched;
    private final Map<String, SearchField> named;
    private final boolean strict;

    private PnormQueryFactory(List<SearchField> searched, Map<String, SearchField> named, boolean strict) {
        this.searched = searched;
        this.named = named;
        this.strict = strict;
    }

    /**
     * Returns a factory that looks for bare terms in these fields, where a term takes its best weight among them.
     *
     * @throws IllegalArgumentException if there is no field
     */
    public static PnormQueryFactory searching(SearchField... fields) {
        if (fields.length == 0) {
            throw new IllegalArgumentException("name at least one field to search");
        }
        return new PnormQueryFactory(List.of(fields), Map.of(), false).withNamedFields(fields);
    }

    /** Returns this factory with more fields, which a query searches only by naming them: {@code tenant:acme}. */
    public PnormQueryFactory withNamedFields(SearchField... fields) {
        Map<String, SearchField> more = new TreeMap<>(named);
        for (SearchField field : fields) {
            more.put(field.name(), field);
        }
        return new PnormQueryFactory(searched, more, strict);
    }

    /** Returns this factory with queries that match only the documents that satisfy ordinary Boolean logic. */
    public PnormQueryFactory strict() {
        return new PnormQueryFactory(searched, named, true);
    }

    /**
     * Returns the Lucene query for query text.
     *
     * @throws QueryException if the text is no query, or as {@link #create} does
     */
    public org.apache.lucene.search.Query parse(String text) {
        return create(Query.parse(text));
    }

    /**
     * Returns the Lucene query for a query. It matches nothing if analysis leaves no term to score.
     *
     * @throws QueryException for an unknown field, or more terms than Lucene's clause limit
     */
    public org.apache.lucene.search.Query create(Query query) {
        TermBudget budget = new TermBudget();
        PnormQuery scoring = lower(query, strict, budget);
        if (scoring == null) {
            return new MatchNoDocsQuery("analysis left no term of " + query);
        }
        if (!(query instanceof Query.Filtered filtered)) {
            return scoring;
        }
        BooleanQuery.Builder clauses = new BooleanQuery.Builder().add(scoring, Occur.MUST);
        for (Query required : filtered.required()) {
            addFilter(clauses, lower(required, true, budget), Occur.FILTER);
        }
        for (Query excluded : filtered.excluded()) {
            addFilter(clauses, lower(excluded, true, budget), Occur.MUST_NOT);
        }
        return clauses.build();
    }

    private @Nullable PnormQuery lower(Query query, boolean strictOnly, TermBudget budget) {
        LeafTable leaves = new LeafTable(searched, named, budget);
        Node root = leaves.lower(query);
        return root == null ? null : new PnormQuery(root, leaves.leaves(), strictOnly);
    }

    private static void addFilter(BooleanQuery.Builder clauses, @Nullable PnormQuery filter, Occur occur) {
        if (filter != null) {
            clauses.add(filter.asFilter(), occur);
        }
    }
}
