package dev.pnorm;

import dev.pnorm.eval.ColumnProgram;
import dev.pnorm.kernel.KernelChoice;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Scores documents straight from the caller's own columns of weights, with no index and no copy.
 *
 * <pre>{@code
 * ColumnScorer scorer = ColumnScorer.of(Map.of("jazz", jazz, "live", live));
 * float[] scores = scorer.score(Query.parse("jazz AND^3 live"));
 * }</pre>
 *
 * <p>Weights are checked once, when the scorer is made, because checking costs as much as scoring. Later changes to the
 * arrays show in the scores; call {@link #check} after making any. A scorer can be shared between threads.
 */
public final class ColumnScorer {
    private final Map<String, float[]> columns;
    private final int size;
    private final Model model;
    private final Backend backend;

    private ColumnScorer(Map<String, float[]> columns, int size, Model model, Backend backend) {
        this.columns = columns;
        this.size = size;
        this.model = Objects.requireNonNull(model);
        this.backend = Objects.requireNonNull(backend);
    }

    /**
     * Creates a scorer.
     *
     * @param columns for each term, its weight in every document. A term without a column is worth 0.
     * @return a scorer by the p-norm model on the automatic back end
     * @throws IllegalArgumentException if the columns differ in length, or a weight is NaN or outside [0, 1]
     */
    public static ColumnScorer of(Map<String, float[]> columns) {
        int size = columns.isEmpty() ? 0 : columns.values().iterator().next().length;
        ColumnScorer scorer = new ColumnScorer(new LinkedHashMap<>(columns), size, Model.PNORM, Backend.AUTO);
        scorer.check();
        return scorer;
    }

    /**
     * Chooses the model.
     *
     * @param model what AND and OR compute
     * @return a scorer of the same columns
     */
    public ColumnScorer model(Model model) {
        return new ColumnScorer(columns, size, model, backend);
    }

    /**
     * Chooses the back end.
     *
     * @param backend the code that does the arithmetic
     * @return a scorer of the same columns
     */
    public ColumnScorer backend(Backend backend) {
        return new ColumnScorer(columns, size, model, backend);
    }

    /** {@return the number of documents} */
    public int size() {
        return size;
    }

    /**
     * Checks the weights as they are now.
     *
     * @throws IllegalArgumentException naming the first term and document whose weight is NaN or outside [0, 1]
     */
    public void check() {
        for (Map.Entry<String, float[]> column : columns.entrySet()) {
            float[] weights = column.getValue();
            if (weights.length != size) {
                throw new IllegalArgumentException(
                        "the column of '" + column.getKey() + "' has " + weights.length + " weights, but that of '"
                                + columns.keySet().iterator().next() + "' has " + size);
            }
            int document = KernelChoice.shared().fastest().findInvalid(weights, 0, size);
            if (document >= 0) {
                throw new IllegalArgumentException("the weight of '" + column.getKey() + "' in document " + document
                        + " is " + weights[document] + ", but must be in [0, 1]");
            }
        }
    }

    /**
     * Scores every document.
     *
     * @param query terms under AND, OR and NOT
     * @return a new array of the scores
     * @throws QueryException if the query has a prefix, NEAR or filter, which need an index
     */
    public float[] score(Query query) {
        float[] scores = new float[size];
        prepare(query).score(scores);
        return scores;
    }

    /**
     * Readies a query, to run it without allocating.
     *
     * @param query terms under AND, OR and NOT
     * @return the query bound to these columns
     * @throws QueryException if the query has a prefix, NEAR or filter, which need an index
     */
    public Prepared prepare(Query query) {
        return new Prepared(new ColumnProgram(query, model, columns), size, backend);
    }

    /** A query bound to columns. It can be shared between threads. */
    public static final class Prepared {
        private final ColumnProgram program;
        private final int size;
        private final Backend backend;

        private Prepared(ColumnProgram program, int size, Backend backend) {
            this.program = program;
            this.size = size;
            this.backend = backend;
        }

        /**
         * Scores every document.
         *
         * @param scores receives the score of document i at index i
         */
        public void score(float[] scores) {
            score(0, size, scores);
        }

        /**
         * Scores a range of documents. Threads can share a job by taking a range each.
         *
         * @param from the first document
         * @param to the document after the last
         * @param scores receives the score of document i at index i, and is left alone elsewhere
         * @throws IllegalArgumentException if {@code scores} is too short
         */
        public void score(int from, int to, float[] scores) {
            Objects.checkFromToIndex(from, to, size);
            if (scores.length < to) {
                throw new IllegalArgumentException("the array has room for " + scores.length + " scores, not " + to);
            }
            program.run(KernelChoice.kernels(backend), from, to, scores);
        }
    }
}
