package dev.pnorm.bench.peer;

import dev.pnorm.Query;
import java.util.List;
import java.util.function.Function;
import org.apache.lucene.document.FeatureField;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.TermQuery;

/** Lucene's nearest equivalents of a p-norm query. */
public final class LuceneQueries {
    /** For text documents. Fields are taken to be keyword fields. */
    public static final LuceneQueries TEXT = new LuceneQueries(TextLeaves::of);

    /** For weighted documents, whose weights are summed. */
    public static final LuceneQueries FEATURES =
            new LuceneQueries(leaf -> FeatureField.newLinearQuery(LuceneIndexes.BODY, ((Query.Term) leaf).text(), 1));

    private final Function<Query, org.apache.lucene.search.Query> leaves;

    /** Translates operators, and leaves terms, prefixes, phrases and NEAR to the function. */
    private LuceneQueries(Function<Query, org.apache.lucene.search.Query> leaves) {
        this.leaves = leaves;
    }

    /** Returns every wanted term as an optional clause, which has the candidates of the p-norm query. */
    public org.apache.lucene.search.Query should(Query query) {
        if (query instanceof Query.Filtered filtered) {
            return filter(should(filtered.query()), filtered);
        }
        BooleanQuery.Builder clauses = new BooleanQuery.Builder();
        addWanted(query, true, 1, clauses);
        return clauses.build();
    }

    /** Returns the query with AND as MUST and NOT as MUST_NOT, which has the candidates of its strict reading. */
    public org.apache.lucene.search.Query strict(Query query) {
        if (query instanceof Query.Filtered filtered) {
            return filter(strict(filtered.query()), filtered);
        } else if (query instanceof Query.And and) {
            return all(and.operands());
        } else if (query instanceof Query.Not) {
            return all(List.of(query));
        } else if (query instanceof Query.Or or) {
            BooleanQuery.Builder clauses = new BooleanQuery.Builder();
            or.operands().forEach(operand -> clauses.add(strict(operand), Occur.SHOULD));
            return clauses.build();
        } else if (query instanceof Query.Weighted weighted) {
            return new BoostQuery(strict(weighted.query()), (float) weighted.weight());
        } else if (query instanceof Query.Field field && field.query() instanceof Query.Term value) {
            return new TermQuery(new Term(field.name(), value.text()));
        }
        return leaves.apply(query);
    }

    private void addWanted(Query query, boolean wanted, float boost, BooleanQuery.Builder clauses) {
        if (query instanceof Query.And and) {
            and.operands().forEach(operand -> addWanted(operand, wanted, boost, clauses));
        } else if (query instanceof Query.Or or) {
            or.operands().forEach(operand -> addWanted(operand, wanted, boost, clauses));
        } else if (query instanceof Query.Not not) {
            addWanted(not.operand(), !wanted, boost, clauses);
        } else if (query instanceof Query.Weighted weighted) {
            addWanted(weighted.query(), wanted, boost * (float) weighted.weight(), clauses);
        } else if (wanted) {
            clauses.add(boost == 1 ? strict(query) : new BoostQuery(strict(query), boost), Occur.SHOULD);
        }
    }

    @SuppressWarnings("deprecation") // Lucene 9 has no shared MatchAllDocsQuery.
    private BooleanQuery all(List<Query> operands) {
        BooleanQuery.Builder clauses = new BooleanQuery.Builder();
        for (Query operand : operands) {
            if (operand instanceof Query.Not not) {
                clauses.add(strict(not.operand()), Occur.MUST_NOT);
            } else {
                clauses.add(strict(operand), Occur.MUST);
            }
        }
        if (operands.stream().allMatch(Query.Not.class::isInstance)) {
            clauses.add(new MatchAllDocsQuery(), Occur.FILTER);
        }
        return clauses.build();
    }

    private BooleanQuery filter(org.apache.lucene.search.Query scoring, Query.Filtered filters) {
        BooleanQuery.Builder clauses = new BooleanQuery.Builder().add(scoring, Occur.MUST);
        filters.required().forEach(required -> clauses.add(strict(required), Occur.FILTER));
        filters.excluded().forEach(excluded -> clauses.add(strict(excluded), Occur.MUST_NOT));
        return clauses.build();
    }
}
