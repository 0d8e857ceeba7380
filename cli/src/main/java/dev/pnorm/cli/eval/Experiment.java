package dev.pnorm.cli.eval;

import dev.pnorm.Feedback;
import dev.pnorm.Hit;
import dev.pnorm.Index;
import dev.pnorm.Model;
import dev.pnorm.Query;
import dev.pnorm.Search;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Documents and judged queries, on which ways of searching are measured alike. Queries go by their ids. */
public final class Experiment {
    private final Index index;
    private final List<String> queries;
    private final Judgments judgments;

    /** By query, the documents that the user has already read. They count in no ranking. */
    private final Map<String, Set<String>> read;

    /** Takes those of the queries that have a relevant document. */
    public Experiment(Index index, List<String> queries, Judgments judgments) {
        this(index, queries, judgments, Map.of());
    }

    private Experiment(Index index, List<String> queries, Judgments judgments, Map<String, Set<String>> read) {
        this.index = index;
        this.judgments = judgments;
        this.read = read;
        this.queries = queries.stream()
                .filter(query -> unread(query).values().stream().anyMatch(grade -> grade > 0))
                .toList();
    }

    /** Returns the search for the strict set in the order the documents were added, which gains are measured from. */
    public static Search strictBoolean(Query query) {
        return Search.of(query).model(Model.BOOLEAN).strict();
    }

    /** Returns the queries that are measured. */
    public List<String> queries() {
        return queries;
    }

    /** Measures the whole ranking of each query's search. */
    public Run run(String name, Function<String, Search> searches) {
        return run(name, searches, Integer.MAX_VALUE);
    }

    /** Measures the first {@code depth} hits of each query's search. */
    public Run run(String name, Function<String, Search> searches, int depth) {
        return measure(name, query -> hits(searches.apply(query), depth));
    }

    /** Measures the document ids that any system gives for each query, best first. */
    public Run measure(String name, Function<String, List<String>> ranker) {
        Map<String, JudgedRanking> rankings = new LinkedHashMap<>();
        for (String query : queries) {
            List<String> ranking = ranker.apply(query).stream()
                    .filter(document -> !readFor(query).contains(document))
                    .toList();
            rankings.put(query, new JudgedRanking(ranking, unread(query)));
        }
        return new Run(name, rankings);
    }

    /**
     * Returns the experiment on what remains once a user has read the first hits of each search. Feedback is measured
     * there, since moving up the very documents that it was shown would help nobody.
     */
    public Experiment afterReading(int count, Function<String, Search> searches) {
        Map<String, Set<String>> first = new HashMap<>();
        queries.forEach(query -> first.put(query, Set.copyOf(hits(searches.apply(query), count))));
        return new Experiment(index, queries, judgments, first);
    }

    /** Returns a query refined by the judgments of the documents read for it. One not judged is not relevant. */
    public Query refine(String id, Query query, Feedback feedback) {
        Map<Boolean, List<String>> byRelevance = readFor(id).stream()
                .collect(Collectors.partitioningBy(document -> judgments.of(id).getOrDefault(document, 0) > 0));
        return feedback.refine(
                query, byRelevance.getOrDefault(true, List.of()), byRelevance.getOrDefault(false, List.of()));
    }

    private List<String> hits(Search search, int count) {
        return index.search(search.top(count)).stream().map(Hit::id).toList();
    }

    private Set<String> readFor(String query) {
        return read.getOrDefault(query, Set.of());
    }

    private Map<String, Integer> unread(String query) {
        Map<String, Integer> grades = new HashMap<>(judgments.of(query));
        grades.keySet().removeAll(readFor(query));
        return grades;
    }
}
