package dev.pnorm.bench.peer;

import dev.pnorm.Backend;
import dev.pnorm.Hit;
import dev.pnorm.Index;
import dev.pnorm.Query;
import dev.pnorm.Search;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Task;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;

/** The same documents in both engines, and the contenders that find the best k of them. */
public final class Rivals implements Closeable {
    /** Lucene with every term optional. */
    public static final String LUCENE_SHOULD = "lucene-should";

    /** Lucene with AND as MUST. */
    public static final String LUCENE_STRICT = "lucene-strict";

    /** pnorm without pruning. */
    public static final String EXHAUSTIVE = "exhaustive";

    /** pnorm without SIMD. */
    public static final String SCALAR = "scalar";

    /** pnorm with neither. */
    public static final String SCALAR_EXHAUSTIVE = "scalar-exhaustive";

    private final Lazy<Index> pnorm;
    private final Lazy<LuceneSearcher> lucene;
    private final LuceneQueries translation;

    /** Loads either index when it is first needed. */
    public Rivals(Corpus corpus) {
        pnorm = new Lazy<>(() -> PnormIndexes.open(corpus));
        lucene = new Lazy<>(() -> new LuceneSearcher(LuceneIndexes.cached(corpus)));
        translation = corpus.weighted() ? LuceneQueries.FEATURES : LuceneQueries.TEXT;
    }

    /** Returns our index. */
    public Index pnorm() throws IOException {
        return pnorm.get();
    }

    /** Returns Lucene's. */
    public LuceneSearcher lucene() throws IOException {
        return lucene.get();
    }

    /** Returns a contender's searches. Each starts from a query object and keeps nothing for the next. */
    public Task top(String contender, List<Query> queries, int k) throws IOException {
        return switch (contender) {
            case LUCENE_SHOULD ->
                luceneTop(queries.stream().map(translation::should).toList(), k);
            case LUCENE_STRICT ->
                luceneTop(queries.stream().map(translation::strict).toList(), k);
            case EXHAUSTIVE -> top(queries, k, Search::exhaustive);
            case SCALAR -> top(queries, k, search -> search.backend(Backend.SCALAR));
            case SCALAR_EXHAUSTIVE ->
                top(queries, k, search -> search.backend(Backend.SCALAR).exhaustive());
            case Contest.OURS -> top(queries, k, search -> search);
            default -> throw new IllegalArgumentException("no contender " + contender);
        };
    }

    /** Returns our searches with some setting changed. */
    public Task top(List<Query> queries, int k, UnaryOperator<Search> setting) throws IOException {
        Index index = pnorm();
        return Task.each(
                queries, query -> index.search(setting.apply(Search.of(query).top(k))));
    }

    private Task luceneTop(List<org.apache.lucene.search.Query> queries, int k) throws IOException {
        LuceneSearcher index = lucene();
        return Task.each(queries, query -> index.top(query, k));
    }

    /** Checks that pruning changes no id, place or bit of a result, and returns the result. */
    public List<Hit> checkPruning(Search search, Query query) throws IOException {
        List<Hit> hits = List.copyOf(pnorm().search(search));
        Contest.require(hits.equals(List.copyOf(pnorm().search(search.exhaustive()))), "pruning changes %s", query);
        return hits;
    }

    /** Checks each query's search against Lucene's with all terms optional. */
    public void check(List<Query> queries, int k) throws IOException {
        for (Query query : queries) {
            check(query, k, search -> search, translation.should(query));
        }
    }

    /** Checks pruning, and that both engines do the same job: as many hits, and as many strict matches. */
    public void check(Query query, int k, UnaryOperator<Search> setting, org.apache.lucene.search.Query theirs)
            throws IOException {
        int hits = checkPruning(setting.apply(Search.of(query).top(k)), query).size();
        if (query.toString().contains("*")) {
            return; // Lucene expands a prefix among stems and pnorm among words, so their matches may differ.
        }
        int theirHits = lucene().top(theirs, k).length;
        Contest.require(hits == theirHits, "%d hits, Lucene %d, for %s", hits, theirHits, query);
        int matches = pnorm().count(query);
        int theirMatches = lucene().searcher().count(translation.strict(query));
        Contest.require(matches == theirMatches, "%d matches, Lucene %d, for %s", matches, theirMatches, query);
    }

    @Override
    public void close() throws IOException {
        lucene.close();
    }
}
