package dev.pnorm.kernel;

import org.jspecify.annotations.Nullable;

/**
 * Where a kernel finds its input. In lane i that is {@code (values[offset + i] * slope + intercept) * weight}, which
 * covers an idf, a complement and a query weight without a pass over memory for any of them.
 */
public final class Operand {
    public float[] values = Kernels.ZEROS;
    public int offset;
    public float slope;
    public float intercept;
    public float weight;
    private float @Nullable [] copy;

    /** Stands for the values as they are. */
    public Operand set(float[] values) {
        return set(values, 0, 1, 0, 1);
    }

    /** Stands for the same value in every lane. */
    public Operand setConstant(float value) {
        return set(Kernels.ZEROS, 0, 0, value, 1);
    }

    /** Stands for the same as another operand. */
    public Operand set(Operand other) {
        return set(other.values, other.offset, other.slope, other.intercept, other.weight);
    }

    /** Sets every field. */
    public Operand set(float[] values, int offset, float slope, float intercept, float weight) {
        this.values = values;
        this.offset = offset;
        this.slope = slope;
        this.intercept = intercept;
        this.weight = weight;
        return this;
    }

    /** Returns an array that starts with the first {@code n} values. */
    float[] withoutOffset(int n) {
        if (offset == 0) {
            return values;
        }
        if (copy == null) {
            copy = new float[Kernels.MAX_LANES];
        }
        System.arraycopy(values, offset, copy, 0, n);
        return copy;
    }

    /** Returns what a kernel makes of one stored value. */
    public float apply(float value) {
        return (value * slope + intercept) * weight;
    }
}
