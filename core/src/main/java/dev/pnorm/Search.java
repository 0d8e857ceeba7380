package dev.pnorm;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A query and what to do with it. Each method returns a changed copy, so a search can be shared and built upon.
 *
 * <pre>{@code
 * index.search(Search.of(query).top(20).strict().timeout(Duration.ofMillis(5)));
 * }</pre>
 */
public final class Search {
    final Options options;

    private Search(Options options) {
        this.options = options;
    }

    /** Returns a search for the best 10 hits of the query. */
    public static Search of(Query query) {
        return new Search(new Options(Objects.requireNonNull(query, "query")));
    }

    /** Returns the query. */
    public Query query() {
        return options.query;
    }

    /** Asks for at most {@code k} hits. Memory follows the hits that there are, so any k is safe. */
    public Search top(int k) {
        require(k >= 0, "the number of hits cannot be negative");
        return with(changed -> changed.k = k);
    }

    /** Ranks only the documents that satisfy the query read as ordinary Boolean logic. */
    public Search strict() {
        return with(changed -> changed.strict = true);
    }

    /** Scores by another model than {@link Model#PNORM}. */
    public Search model(Model model) {
        return with(changed -> changed.model = Objects.requireNonNull(model, "model"));
    }

    /** Computes on another back end than {@link Backend#AUTO}. The scores are the same on all. */
    public Search backend(Backend backend) {
        return with(changed -> changed.backend = Objects.requireNonNull(backend, "backend"));
    }

    /** Leaves out hits that score less than this. */
    public Search minScore(float minScore) {
        require(minScore >= 0 && minScore <= 1, "a minimum score runs from 0 to 1");
        return with(changed -> changed.minScore = Math.abs(minScore));
    }

    /**
     * Asks for the hits that rank after this one, the last of the page before. Pages of one {@link Index} neither
     * overlap nor miss a hit. After an update scores may have moved, so page on the same snapshot where that matters.
     */
    public Search after(Hit hit) {
        require(hit.score() >= 0 && hit.score() <= 1 && hit.document() >= 0, "that hit does not come from a search");
        return with(changed -> changed.after = hit);
    }

    /**
     * Keeps only the documents whose numbers pass a test, and any filter given before. The test sees only documents
     * that score well enough, in no set order, and on the executor's threads if there is one. A condition on terms or
     * keywords is faster as {@link Query#requiring}.
     */
    public Search filter(IntPredicate documents) {
        IntPredicate both = options.filter == null ? documents : options.filter.and(documents);
        return with(changed -> changed.filter = Objects.requireNonNull(both, "documents"));
    }

    /** Ends each call with a {@link SearchCancelledException} if it takes longer than this. */
    public Search timeout(Duration timeout) {
        return with(changed -> changed.timeout = timeout.isNegative() ? Duration.ZERO : timeout);
    }

    /** Lets a heavy search use the executor's threads beside the caller's. The result is the same. */
    public Search executor(Executor executor) {
        return with(changed -> changed.executor = Objects.requireNonNull(executor, "executor"));
    }

    /** Scores every document. That gives the same hits more slowly, and is for checks and benchmarks. */
    public Search exhaustive() {
        return with(changed -> changed.exhaustive = true);
    }

    private Search with(Consumer<Options> change) {
        Options copy = new Options(options);
        change.accept(copy);
        return new Search(copy);
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }

    /** Never changed once a search holds it. */
    static final class Options {
        final Query query;
        int k = 10;
        boolean strict;
        Model model = Model.PNORM;
        Backend backend = Backend.AUTO;
        float minScore;

        @Nullable
        Hit after;

        @Nullable
        IntPredicate filter;

        @Nullable
        Duration timeout;

        @Nullable
        Executor executor;

        boolean exhaustive;

        private Options(Query query) {
            this.query = query;
        }

        private Options(Options other) {
            query = other.query;
            k = other.k;
            strict = other.strict;
            model = other.model;
            backend = other.backend;
            minScore = other.minScore;
            after = other.after;
            filter = other.filter;
            timeout = other.timeout;
            executor = other.executor;
            exhaustive = other.exhaustive;
        }
    }
}
