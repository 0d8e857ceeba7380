package dev.pnorm;

import dev.pnorm.index.Snapshot;
import dev.pnorm.search.Deadline;
import dev.pnorm.search.Explainer;
import dev.pnorm.search.Plan;
import dev.pnorm.search.Request;
import dev.pnorm.search.Searcher;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A search whose terms are looked up and whose arithmetic is compiled, for one {@link Index}. Any number of threads may
 * run it at once. {@link #run(Hits)} and the {@code score} methods allocate nothing once warm. The search's timeout
 * applies to each call afresh.
 */
public final class PreparedSearch {
    private final Plan plan;
    private final Request request;
    private final @Nullable Duration timeout;

    PreparedSearch(Snapshot snapshot, Search search, Deadline deadline) {
        Search.Options options = search.options;
        plan = new Plan(snapshot, options.query, options.model, options.strict, deadline);
        timeout = options.timeout;
        Hit after = options.after;
        request = new Request(
                options.k,
                options.minScore,
                after == null ? Float.POSITIVE_INFINITY : Math.abs(after.score()),
                after == null ? 0 : placeOf(after, snapshot),
                options.filter,
                options.backend,
                options.executor,
                options.exhaustive);
    }

    /** Deletions shift numbers, so a hit from an earlier snapshot is looked for by its id. */
    private static int placeOf(Hit hit, Snapshot snapshot) {
        int number = snapshot.numberOf(hit.id());
        return number >= 0 && number <= hit.document() ? number : hit.document() - 1;
    }

    /** Returns the best hits. */
    public Hits run() {
        return run(new Hits());
    }

    /** Replaces what {@code hits} holds with the best hits, and returns it. After an exception it is empty. */
    public Hits run(Hits hits) {
        return run(hits, timeout);
    }

    Hits run(Hits hits, @Nullable Duration allowed) {
        Searcher.rank(plan, request, allowed, hits.ranking);
        return hits;
    }

    int count(@Nullable Duration allowed) {
        return Searcher.count(plan, request, allowed);
    }

    /**
     * Writes every document's score to {@code scores}, by document number. These are the bare formula: no filter
     * applies, and a document need not be a hit.
     */
    public void score(float[] scores) {
        checkRoom(scores, plan.snapshot().size());
        Searcher.scoreAll(plan, request.backend(), timeout, scores);
    }

    /** Writes the bare formula for {@code documents[i]} to {@code scores[i]}. Documents may come in any order. */
    public void score(int[] documents, float[] scores) {
        checkRoom(scores, documents.length);
        Searcher.score(plan, request.backend(), timeout, documents, scores);
    }

    /** Returns the operator values and term weights behind the numbered document's score. */
    public Explanation explain(int document) {
        return Explainer.explain(plan, document);
    }

    /** Returns the parts of the query that were left out because they have only stop words. */
    public List<Query> stopped() {
        return plan.stopped();
    }

    /** Returns the terms, phrases and prefixes of the query that no document has. Each counts as a weight of 0. */
    public List<Query> unmatched() {
        return plan.unmatched();
    }

    private static void checkRoom(float[] scores, int needed) {
        if (scores.length < needed) {
            throw new IllegalArgumentException("an array of " + scores.length + " cannot hold " + needed + " scores");
        }
    }
}
