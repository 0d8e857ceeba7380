package dev.pnorm.eval;

import dev.pnorm.Model;
import dev.pnorm.Query;
import dev.pnorm.QueryException;
import dev.pnorm.kernel.Kernels;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@link Program} whose slots are plain arrays of weights, which it walks tile by tile. */
public final class ColumnProgram {
    private static final int ABSENT = 0;
    private static final ThreadLocal<Walk> WALKS = ThreadLocal.withInitial(Walk::new);

    private final Program program;
    private final float[][] slots;
    private final boolean binary;

    /** Binds the terms of a query to their columns. */
    public ColumnProgram(Query query, Model model, Map<String, float[]> columns) {
        if (query instanceof Query.Filtered) {
            throw new QueryException("+ and - choose hits, and columns have only scores: use AND or NOT, or an index");
        }
        List<float[]> bound = new ArrayList<>();
        bound.add(Kernels.ZEROS);
        Node root = Lowering.lower(query, (field, leaf) -> {
            float[] column = columns.get(key(field, leaf));
            if (column == null) {
                return ABSENT;
            }
            bound.add(column);
            return bound.size() - 1;
        });
        this.program = Program.compile(Objects.requireNonNull(root), model);
        this.slots = bound.toArray(new float[0][]);
        this.binary = model.binary();
    }

    /** Terms are exact keys, in which a colon is an ordinary character. */
    private static String key(@Nullable String field, Query leaf) {
        if (leaf instanceof Query.Term term) {
            return field == null ? term.text() : field + ":" + term.text();
        }
        throw new QueryException(
                leaf + " needs a text index: columns are found by exact name, so quote it if it is one");
    }

    /** Writes the scores of documents {@code [from, to)} to the same places in {@code scores}. */
    public void run(Kernels kernels, int from, int to, float[] scores) {
        WALKS.get().run(this, kernels, from, to, scores);
    }

    private static final class Walk implements Inputs {
        private static final float[][] NONE = {};

        private final Evaluator evaluator = new Evaluator();
        private float[][] slots = NONE;
        private boolean binary;
        private int start;
        private int lanes;

        void run(ColumnProgram columns, Kernels kernels, int from, int to, float[] scores) {
            slots = columns.slots;
            binary = columns.binary;
            for (start = from; start < to; start += lanes) {
                lanes = Math.min(Evaluator.MAX_LANES, to - start);
                evaluator.evaluate(columns.program, kernels, this, lanes, scores, start);
            }
            slots = NONE;
            evaluator.release();
        }

        @Override
        public void load(int slot, boolean negated, Tile tile) {
            float[] column = slots[slot];
            if (slot == ABSENT) {
                tile.constant(0, 1);
            } else if (binary) {
                float[] presence = tile.values();
                for (int i = 0; i < lanes; i++) {
                    presence[i] = column[start + i] > 0 ? 1 : 0;
                }
                tile.filled(1);
            } else {
                tile.dense(column, start, 1);
            }
        }
    }
}
