package dev.pnorm.eval;

import dev.pnorm.kernel.Kernels;
import dev.pnorm.kernel.Operand;
import dev.pnorm.kernel.ScalarKernels;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The scratch space of one operator while it takes in its operands. An evaluator has one for each level of nesting. */
final class Frame {
    /** The spare room also keeps neighbouring arrays from competing for the same cache sets. */
    static final int CAPACITY = Kernels.MAX_LANES + 256;

    /** For a {@link Norm}'s own calls to kernels. */
    final Operand operand = new Operand();

    /** For the operand that is being handed to a {@link Norm}. */
    final Operand argument = new Operand();

    Kernels kernels = ScalarKernels.INSTANCE;
    int lanes;

    /** A count for the norm's own use, which starts at 0. */
    int held;

    private final int capacity;
    private final float[] totals;
    private boolean started;
    private float[][] rows = new float[0][];
    private Operand @Nullable [] waiting;

    Frame(int capacity) {
        this.capacity = capacity;
        this.totals = new float[capacity];
    }

    void reset(Kernels kernels, int lanes) {
        this.kernels = kernels;
        this.lanes = lanes;
        this.held = 0;
        this.started = false;
    }

    /** Says whether the norm has taken in nothing but zeros that it could ignore, and so is 0. */
    boolean isEmpty() {
        return !started && held == 0;
    }

    /** Returns the running totals, to read. They start at 0. */
    float[] totals() {
        return started ? totals : Kernels.ZEROS;
    }

    /** Returns the array for the next totals, all of which the caller must write. Call {@link #totals} first. */
    float[] nextTotals() {
        started = true;
        return totals;
    }

    /** Returns the running totals, to change in place. */
    float[] mutableTotals() {
        if (!started) {
            Arrays.fill(totals, 0, Kernels.padded(lanes), 0);
        }
        return nextTotals();
    }

    /** Returns an array for the norm's own use, made on first demand. */
    float[] row(int index) {
        if (index >= rows.length) {
            int made = rows.length;
            rows = Arrays.copyOf(rows, index + 1);
            for (int i = made; i <= index; i++) {
                rows[i] = new float[capacity];
            }
        }
        return rows[index];
    }

    /** Spreads the first {@code count} values out to the given lanes, over a background. */
    float[] expand(float[] values, int[] at, int count, float background) {
        float[] expanded = row(0);
        Arrays.fill(expanded, 0, lanes, background);
        for (int i = 0; i < count; i++) {
            expanded[at[i]] = values[i];
        }
        return expanded;
    }

    /** Returns room for operands that wait to be added together. */
    Operand[] waiting() {
        if (waiting == null) {
            waiting = new Operand[] {new Operand(), new Operand(), new Operand(), new Operand()};
        }
        return waiting;
    }

    /** Lets go of the caller's arrays. */
    void release() {
        if (waiting != null) {
            for (Operand held : waiting) {
                held.values = totals;
            }
        }
    }
}
