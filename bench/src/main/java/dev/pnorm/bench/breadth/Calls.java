package dev.pnorm.bench.breadth;

import dev.pnorm.Feedback;
import dev.pnorm.Hit;
import dev.pnorm.Index;
import dev.pnorm.Query;
import dev.pnorm.Search;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.Task;
import dev.pnorm.bench.peer.LuceneIndexes;
import dev.pnorm.bench.peer.LuceneQueries;
import dev.pnorm.bench.peer.LuceneSearcher;
import dev.pnorm.bench.peer.Rivals;
import dev.pnorm.text.rewrite.PlainText;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.analysis.core.KeywordAnalyzer;
import org.apache.lucene.queries.mlt.MoreLikeThis;
import org.apache.lucene.queryparser.classic.QueryParser;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.util.QueryBuilder;

/** The calls around a ranking: parsing, counting, paging, explaining, plain text and feedback. */
public final class Calls extends SizedContest {
    static final List<String> FEATURES =
            List.of("count-or", "count-and", "count-long", "page-100", "explain", "plain", "feedback");
    static final List<String> PARSING = List.of("parse/or", "parse/nested", "parse/long");

    private static final int DEEP = 1000;

    /** Opens nothing yet. */
    public Calls(Inputs inputs) {
        super(inputs);
    }

    private List<Query> queriesOf(String caseName) throws IOException {
        String feature = Size.feature(caseName);
        if (PARSING.contains(caseName)) {
            return queries(caseName.substring(feature.length() + 1));
        }
        return queries(feature.startsWith("count-") ? feature.substring("count-".length()) : "nested");
    }

    @Override
    public void check(String caseName) throws IOException {
        for (Query query : queriesOf(caseName)) {
            if (PARSING.contains(caseName)) {
                Contest.require(Query.parse(query.toString()).equals(query), "%s does not parse back", query);
                continue;
            }
            Rivals rivals = rivals(caseName);
            Index index = rivals.pnorm();
            rivals.check(List.of(query), K);
            List<Hit> hits = index.search(query, DEEP + K);
            if (!hits.isEmpty()) {
                int depth = Math.min(DEEP, hits.size());
                List<Hit> page = index.search(Search.of(query).top(K).after(hits.get(depth - 1)));
                Contest.require(page.equals(hits.subList(depth, hits.size())), "the deep page of %s", query);
                float explained =
                        index.explain(Search.of(query), hits.get(0).id()).value();
                Contest.require(explained == hits.get(0).score(), "the explanation of %s", query);
            }
        }
    }

    @Override
    public Task task(String caseName, String contender) throws IOException {
        List<Query> queries = queriesOf(caseName);
        if (PARSING.contains(caseName)) {
            // Our parser leaves analysis to the search, so Lucene's is spared it too.
            QueryParser lucene = new QueryParser(LuceneIndexes.BODY, new KeywordAnalyzer());
            List<String> texts = queries.stream().map(Query::toString).toList();
            return contender.equals(OURS) ? Task.each(texts, Query::parse) : Task.each(texts, lucene::parse);
        }
        String feature = Size.feature(caseName);
        Rivals rivals = rivals(caseName);
        List<String> texts = new ArrayList<>();
        if (feature.equals("feedback") && !contender.equals(OURS)) {
            Size.of(caseName)
                    .corpus(inputs)
                    .documents()
                    .forEach(document ->
                            texts.add(String.join(" ", document.fields().values())));
        }
        List<Callable<?>> steps = new ArrayList<>();
        for (Query query : queries) {
            steps.add(
                    contender.equals(OURS)
                            ? ours(feature, query, rivals.pnorm())
                            : lucene(feature, query, rivals.lucene(), texts));
        }
        return new Task(steps);
    }

    private static Callable<?> ours(String feature, Query query, Index index) {
        Search search = Search.of(query).top(K);
        List<Hit> hits = index.search(query, DEEP);
        String prose = prose(query);
        return switch (feature) {
            case "page-100" -> () -> hits.isEmpty() ? hits : index.search(search.after(hits.get(hits.size() - 1)));
            case "explain" ->
                () -> hits.isEmpty() ? hits : index.explain(search, hits.get(0).id());
            case "plain" -> () -> index.search(PlainText.toQuery(prose, index), K);
            case "feedback" -> () -> Feedback.on(index).expand(search);
            default -> () -> index.count(query);
        };
    }

    private static Callable<?> lucene(String feature, Query query, LuceneSearcher index, List<String> texts)
            throws IOException {
        org.apache.lucene.search.Query should = LuceneQueries.TEXT.should(query);
        org.apache.lucene.search.Query strict = LuceneQueries.TEXT.strict(query);
        ScoreDoc[] hits = index.top(should, DEEP);
        String prose = prose(query);
        QueryBuilder builder = new QueryBuilder(LuceneIndexes.ANALYZER);
        return switch (feature) {
            case "page-100" -> () -> hits.length == 0 ? hits : index.top(should, K, hits[hits.length - 1]);
            case "explain" -> () -> hits.length == 0 ? hits : index.searcher().explain(should, hits[0].doc);
            case "plain" -> () -> index.top(builder.createBooleanQuery(LuceneIndexes.BODY, prose), K);
            case "feedback" -> () -> moreLike(index.top(should, K), index, texts);
            default -> () -> index.searcher().count(strict);
        };
    }

    /** Lucene is handed the hits' text from the heap, which spares it reading stored fields. */
    private static Object moreLike(ScoreDoc[] hits, LuceneSearcher index, List<String> texts) throws IOException {
        MoreLikeThis feedback = new MoreLikeThis(index.searcher().getIndexReader());
        feedback.setAnalyzer(LuceneIndexes.ANALYZER);
        feedback.setFieldNames(new String[] {LuceneIndexes.BODY});
        return feedback.like(
                LuceneIndexes.BODY,
                Stream.of(hits).map(hit -> new StringReader(texts.get(hit.doc))).toArray(Reader[]::new));
    }

    private static String prose(Query query) {
        return terms(query).stream().map(Query::toString).collect(Collectors.joining(" "));
    }
}
