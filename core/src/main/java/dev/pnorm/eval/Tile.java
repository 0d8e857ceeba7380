package dev.pnorm.eval;

import dev.pnorm.kernel.Kernels;
import dev.pnorm.kernel.Operand;

/**
 * The weights of one leaf in the lanes being evaluated, in whichever form is cheapest to supply. A weight is a value
 * times the factor, both in [0, 1]. All forms give the same bits.
 */
public final class Tile {
    private final float[] values = new float[Frame.CAPACITY];
    private final int[] lanes = new int[Frame.CAPACITY];
    private final Operand operand = new Operand();
    private boolean constant;
    private boolean sparse;
    private int count;
    private float[] source = values;
    private int offset;
    private float factor;

    Tile() {}

    /** Returns the buffer to write before {@link #filled} or {@link #sparse}. It has 256 places to spare. */
    public float[] values() {
        return values;
    }

    /** Returns the buffer to write before {@link #sparse}. It has 256 places to spare. */
    public int[] lanes() {
        return lanes;
    }

    /** Every lane has this value. */
    public void constant(float value, float factor) {
        sparse(0, value * factor);
        constant = true;
    }

    /** The values are in an array, which may end with them, and must not change until the evaluation is over. */
    public void dense(float[] array, int offset, float factor) {
        this.constant = false;
        this.sparse = false;
        this.source = array;
        this.offset = offset;
        this.factor = factor;
    }

    /** The values are at the start of {@link #values}. */
    public void filled(float factor) {
        dense(values, 0, factor);
    }

    /** The first {@code count} of {@link #lanes}, which ascend, have the first of {@link #values}. The rest have 0. */
    public void sparse(int count, float factor) {
        this.constant = false;
        this.sparse = true;
        this.count = count;
        this.factor = factor;
    }

    /** Adds the weights, or their complements, to the frame's norm. */
    void addTo(Norm norm, boolean complement, float weight, Frame frame) {
        float slope = complement ? -factor : factor;
        float intercept = complement ? 1 : 0;
        if (sparse) {
            operand.set(values, 0, slope, intercept, weight);
            if (count > 0) {
                norm.addSparse(operand, lanes, count, frame);
            } else {
                norm.addConstant(operand.apply(constant ? 1 : 0), frame);
            }
        } else if (source == values) {
            norm.add(operand.set(values, 0, slope, intercept, weight), frame);
        } else if (source.length - offset >= Kernels.padded(frame.lanes)) {
            norm.addLasting(operand.set(source, offset, slope, intercept, weight), frame);
        } else {
            System.arraycopy(source, offset, values, 0, frame.lanes);
            norm.add(operand.set(values, 0, slope, intercept, weight), frame);
        }
    }

    /** Lets go of the caller's arrays, which an idle evaluator must not keep alive. */
    void release() {
        source = values;
        operand.values = values;
    }
}
