package dev.pnorm.bench.lucene;

import dev.pnorm.Query;
import dev.pnorm.bench.peer.LuceneIndexes;
import dev.pnorm.bench.peer.LuceneQueries;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.queries.function.FunctionScoreQuery;
import org.apache.lucene.search.DoubleValues;
import org.apache.lucene.search.DoubleValuesSource;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.SmallFloat;
import org.jspecify.annotations.Nullable;

/**
 * The p-norm as a careful Lucene user would write it: a SHOULD query finds the documents, and a function scores them
 * one at a time from postings and norms, taking no power of 0 or 1. It serves an index of one segment.
 */
final class FunctionScore extends DoubleValuesSource {
    private final Query query;

    private interface Formula {
        double at(int doc, double repetition) throws IOException;
    }

    private FunctionScore(Query query) {
        this.query = query;
    }

    static org.apache.lucene.search.Query of(Query query) {
        return new FunctionScoreQuery(LuceneQueries.TEXT.should(query), new FunctionScore(query));
    }

    /** Says whether the query has only single words under ANDs and ORs of finite p, which is all this class reads. */
    static boolean canExpress(Query query) {
        if (query instanceof Query.And and) {
            return canExpress(and.operands(), and.p());
        } else if (query instanceof Query.Or or) {
            return canExpress(or.operands(), or.p());
        }
        return query instanceof Query.Term && LuceneQueries.TEXT.strict(query) instanceof TermQuery;
    }

    private static boolean canExpress(List<Query> operands, double p) {
        return Double.isFinite(p) && operands.stream().allMatch(FunctionScore::canExpress);
    }

    @Override
    public DoubleValues getValues(LeafReaderContext context, @Nullable DoubleValues scores) throws IOException {
        LeafReader reader = context.reader();
        double words = (double) reader.getSumTotalTermFreq(LuceneIndexes.BODY);
        double meanLength = words / reader.getDocCount(LuceneIndexes.BODY);
        double meanRepetition = words / reader.getSumDocFreq(LuceneIndexes.BODY);
        NumericDocValues norms = reader.getNormValues(LuceneIndexes.BODY);
        Formula formula = formula(query, reader);
        return new DoubleValues() {
            private double value;

            @Override
            public boolean advanceExact(int doc) throws IOException {
                int length = norms.advanceExact(doc) ? SmallFloat.byte4ToInt((byte) norms.longValue()) : 0;
                value = formula.at(doc, 1 + (meanRepetition - 1) * Math.sqrt(length / meanLength));
                return true;
            }

            @Override
            public double doubleValue() {
                return value;
            }
        };
    }

    private static Formula formula(Query query, LeafReader reader) throws IOException {
        if (query instanceof Query.And and) {
            return operator(and.operands(), and.p(), true, reader);
        } else if (query instanceof Query.Or or) {
            return operator(or.operands(), or.p(), false, reader);
        }
        return weight(((TermQuery) LuceneQueries.TEXT.strict(query)).getTerm(), reader);
    }

    private static Formula operator(List<Query> queries, double p, boolean and, LeafReader reader) throws IOException {
        Formula[] operands = new Formula[queries.size()];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = formula(queries.get(i), reader);
        }
        return (doc, repetition) -> {
            double sum = 0;
            for (Formula operand : operands) {
                double x = operand.at(doc, repetition);
                sum += power(and ? 1 - x : x, p);
            }
            double norm = power(sum / operands.length, 1 / p);
            return and ? 1 - norm : norm;
        };
    }

    private static double power(double x, double p) {
        return x == 0 || x == 1 ? x : Math.pow(x, p);
    }

    private static Formula weight(Term term, LeafReader reader) throws IOException {
        PostingsEnum postings = reader.postings(term);
        if (postings == null) {
            return (doc, repetition) -> 0;
        }
        int documents = reader.getDocCount(term.field());
        double idf = idf(reader.docFreq(term), documents) / idf(1, documents);
        return (doc, repetition) -> {
            int next = postings.docID() < doc ? postings.advance(doc) : postings.docID();
            return next == doc ? idf * postings.freq() / (postings.freq() + repetition) : 0;
        };
    }

    private static double idf(int holders, int documents) {
        return Math.log(1 + (documents - holders + 0.5) / (holders + 0.5));
    }

    @Override
    public boolean needsScores() {
        return false;
    }

    @Override
    public DoubleValuesSource rewrite(IndexSearcher searcher) {
        return this;
    }

    @Override
    public boolean isCacheable(LeafReaderContext context) {
        return false;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FunctionScore function && query.equals(function.query);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(query);
    }

    @Override
    public String toString() {
        return "pnorm(" + query + ")";
    }
}
