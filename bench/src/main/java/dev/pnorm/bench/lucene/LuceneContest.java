package dev.pnorm.bench.lucene;

import dev.pnorm.Query;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.Task;
import dev.pnorm.bench.peer.Corpus;
import dev.pnorm.bench.peer.LuceneIndexes;
import dev.pnorm.bench.peer.LuceneQueries;
import dev.pnorm.bench.peer.LuceneSearcher;
import dev.pnorm.lucene.PnormQueryFactory;
import dev.pnorm.lucene.SearchField;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TopScoreDocCollectorManager;

/** A case is a set of queries, a k and perhaps a p, such as {@code nested/10} or {@code long/10/p=2.7}. */
public final class LuceneContest implements Contest {
    static final String BM25 = "bm25-should";
    static final String FUNCTION_SCORE = "function-score";
    static final String FRACTIONAL_P = "/p=2.7";

    private final Inputs inputs;
    private final LuceneSearcher index;
    private final PnormQueryFactory factory =
            PnormQueryFactory.searching(new SearchField.Text(LuceneIndexes.BODY, LuceneIndexes.ANALYZER));

    /** Opens the corpus's Lucene index, which all contenders search. */
    public LuceneContest(Inputs inputs) throws IOException {
        this.inputs = inputs;
        index = new LuceneSearcher(LuceneIndexes.cached(Corpus.of(inputs.corpus())));
    }

    @Override
    public void check(String caseName) throws IOException {
        int k = k(caseName);
        for (Query query : queries(caseName)) {
            ScoreDoc[] ours = index.top(factory.create(query), k);
            ScoreDoc[] unskipped = index.searcher()
                    .search(factory.create(query), new TopScoreDocCollectorManager(k, Integer.MAX_VALUE))
                    .scoreDocs;
            Contest.require(ours.length == unskipped.length, "skipping lost hits of %s", query);
            for (int rank = 0; rank < ours.length; rank++) {
                boolean same = ours[rank].doc == unskipped[rank].doc && ours[rank].score == unskipped[rank].score;
                Contest.require(same, "skipping changed hit %d of %s", rank, query);
            }
            if (caseName.endsWith(FRACTIONAL_P)) {
                ScoreDoc[] formula = index.top(FunctionScore.of(query), k);
                for (int rank = 0; rank < formula.length; rank++) {
                    boolean close = rank < ours.length && Math.abs(ours[rank].score - formula[rank].score) < 1e-5;
                    Contest.require(close, "the function score differs at hit %d of %s", rank, query);
                }
            }
        }
    }

    @Override
    public Task task(String caseName, String contender) throws IOException {
        Function<Query, org.apache.lucene.search.Query> translation = switch (contender) {
            case BM25 -> LuceneQueries.TEXT::should;
            case FUNCTION_SCORE -> FunctionScore::of;
            default -> factory::create;
        };
        int k = k(caseName);
        return Task.each(queries(caseName).stream().map(translation).toList(), query -> index.top(query, k));
    }

    private static int k(String caseName) {
        return Integer.parseInt(caseName.split("/", -1)[1]);
    }

    private List<Query> queries(String caseName) throws IOException {
        String set = caseName.substring(0, caseName.indexOf('/'));
        return caseName.endsWith(FRACTIONAL_P)
                ? inputs.queries(set, 2.7).stream()
                        .filter(FunctionScore::canExpress)
                        .toList()
                : inputs.queries(set);
    }

    @Override
    public void close() throws IOException {
        index.close();
    }
}
