package dev.pnorm.bench.breadth;

import dev.pnorm.Model;
import dev.pnorm.Query;
import dev.pnorm.Search;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.Task;
import dev.pnorm.bench.peer.LuceneQueries;
import dev.pnorm.bench.peer.LuceneSearcher;
import dev.pnorm.bench.topk.TopKContest;
import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.TermQuery;

/** The best 10, with each operator, model and filter. */
public final class Rankings extends SizedContest {
    static final List<String> FEATURES = List.of(
            "term",
            "or",
            "and",
            "nested",
            "long",
            "weights",
            "p=1",
            "p=2.7",
            "p=inf",
            "phrase",
            "prefix",
            "near",
            "strict",
            "and-not",
            "or-not",
            "exclude",
            "require",
            "filter-half",
            "filter-rare",
            "boolean",
            "vector",
            "fuzzy",
            "mmm",
            "paice");

    private static final Function<Query, org.apache.lucene.search.Query> SHOULD = LuceneQueries.TEXT::should;
    private static final Function<Query, org.apache.lucene.search.Query> STRICT = LuceneQueries.TEXT::strict;

    /** Some queries, our setting for them, and the Lucene query with the same candidates. */
    private record Ranking(
            List<Query> queries,
            UnaryOperator<Search> setting,
            Function<Query, org.apache.lucene.search.Query> lucene) {
        Ranking(List<Query> queries) {
            this(queries, search -> search, SHOULD);
        }
    }

    /** Opens nothing yet. */
    public Rankings(Inputs inputs) {
        super(inputs);
    }

    private Ranking ranking(String feature) throws IOException {
        return switch (feature) {
            case "or", "and", "nested", "long", "phrase" -> new Ranking(queries(feature));
            case "term" -> new Ranking(shaped((first, rest) -> first));
            case "weights" -> new Ranking(shaped((first, rest) -> Query.or(first.weight(3), Query.or(2, rest))));
            case "p=1" -> new Ranking(queries("nested", 1));
            case "p=2.7" -> new Ranking(queries("nested", 2.7));
            case "p=inf" -> new Ranking(queries("nested", Double.POSITIVE_INFINITY), search -> search, STRICT);
            case "prefix" -> new Ranking(TopKContest.truncated(queries("or"), 2));
            case "near" -> new Ranking(near());
            case "strict" -> new Ranking(queries("and"), Search::strict, STRICT);
            case "and-not" -> new Ranking(shaped((first, rest) -> Query.and(first, Query.and(2, negated(rest)))));
            case "or-not" ->
                new Ranking(
                        shaped((first, rest) -> Query.or(first, Query.and(2, negated(rest)))),
                        search -> search,
                        STRICT);
            case "exclude" ->
                new Ranking(shaped((first, rest) -> Query.or(2, rest).excluding(first)));
            case "require" ->
                new Ranking(shaped((first, rest) -> Query.or(2, rest).requiring(first)));
            case "filter-half" -> new Ranking(filtered(Size.HALF));
            case "filter-rare" -> new Ranking(filtered(Size.TENANT));
            case "boolean" -> model(feature, STRICT.andThen(ConstantScoreQuery::new));
            case "fuzzy" -> model(feature, STRICT);
            default -> model(feature, SHOULD);
        };
    }

    private Ranking model(String name, Function<Query, org.apache.lucene.search.Query> lucene) throws IOException {
        Model model = Model.parse(name);
        return new Ranking(queries("nested"), search -> search.model(model), lucene);
    }

    /** Returns new queries made of the terms of the ORs. */
    private List<Query> shaped(BiFunction<Query, List<Query>, Query> shape) throws IOException {
        return queries("or").stream()
                .map(SizedContest::terms)
                .filter(terms -> terms.size() > 1)
                .map(terms -> shape.apply(terms.get(0), terms.subList(1, terms.size())))
                .toList();
    }

    private static List<Query> negated(List<Query> terms) {
        return terms.stream().map(Query::not).toList();
    }

    private List<Query> near() throws IOException {
        return shaped(
                (first, rest) -> areDifferentTerms(first, rest.get(0)) ? Query.near(first, rest.get(0), 5) : first);
    }

    /** Lucene lets one occurrence of a term be near itself, and pnorm does not. */
    private static boolean areDifferentTerms(Query a, Query b) {
        return STRICT.apply(a) instanceof TermQuery left
                && STRICT.apply(b) instanceof TermQuery right
                && !left.equals(right);
    }

    private List<Query> filtered(String keywordField) throws IOException {
        Query filter = Query.field(keywordField, Query.term("0"));
        return queries("or").stream().map(query -> query.requiring(filter)).toList();
    }

    @Override
    public void check(String caseName) throws IOException {
        Ranking ranking = ranking(Size.feature(caseName));
        for (Query query : ranking.queries) {
            rivals(caseName).check(query, K, ranking.setting, ranking.lucene.apply(query));
        }
    }

    @Override
    public Task task(String caseName, String contender) throws IOException {
        Ranking ranking = ranking(Size.feature(caseName));
        if (contender.equals(OURS)) {
            return rivals(caseName).top(ranking.queries, K, ranking.setting);
        }
        LuceneSearcher lucene = rivals(caseName).lucene();
        return Task.each(ranking.queries.stream().map(ranking.lucene).toList(), query -> lucene.top(query, K));
    }
}
