package dev.pnorm.eval;

import dev.pnorm.Model;
import dev.pnorm.kernel.Operand;

/**
 * Folds operands into one number a lane. For a norm N and query weights a, every operator of every model is
 *
 * <pre>OR = N(a·x) / N(a)        AND = 1 − N(a·(1 − x)) / N(a)</pre>
 *
 * <p>so a new operator is a subclass with {@link #add} and {@link #finish}, and a line in {@link #of}. It must never fall
 * when an operand rises, rounding included. The other methods are short cuts, and must not change a bit of the result.
 * Norms are immutable: their state is in the {@link Frame}, whose row 0 is kept for {@link Frame#expand}.
 */
abstract class Norm {
    /** Returns the norm for an operator, whose least query weight is {@code spread} times smaller than its greatest. */
    static Norm of(Model model, boolean and, double p, double spread) {
        double coefficient = and ? model.andCoefficient() : model.orCoefficient();
        return switch (model.kind()) {
            case PNORM -> PowerSum.of(p, and ? 1 : spread);
            case VECTOR -> PowerSum.of(1, spread);
            case BOOLEAN, FUZZY -> Maximum.INSTANCE;
            case MMM -> new MixedMinMax(coefficient);
            case PAICE -> coefficient == 1 ? PowerSum.of(1, spread) : new RankedMean(coefficient);
        };
    }

    /** Returns what the greatest query weight should be scaled to, at most 2^55. */
    double scale() {
        return 1;
    }

    /** Returns p if this is a sum of p-th powers, which can be taken in groups, and otherwise NaN. */
    double exponent() {
        return Double.NaN;
    }

    /** Takes in an operand. */
    abstract void add(Operand x, Frame frame);

    /** Takes in an operand whose array stays unchanged until {@link #finish}. */
    void addLasting(Operand x, Frame frame) {
        add(x, frame);
    }

    /** Takes in an operand that is the same in every lane. */
    void addConstant(float value, Frame frame) {
        if (value != 0 || !ignoresZeros()) {
            add(frame.argument.setConstant(value), frame);
        }
    }

    /** Takes in an operand that stores values for some lanes, and 0 for the rest. May overwrite the values. */
    void addSparse(Operand x, int[] lanes, int count, Frame frame) {
        addExpanded(x, lanes, count, frame);
    }

    /** Takes in a sparse operand with no short cut. */
    final void addExpanded(Operand x, int[] lanes, int count, Frame frame) {
        x.values = frame.expand(x.values, lanes, count, 0);
        add(x, frame);
    }

    /** Says whether an operand of 0 leaves the norm as it is. */
    boolean ignoresZeros() {
        return true;
    }

    /** Writes the norm times {@code scale}, capped at 1, or one minus that, padding included. */
    abstract void finish(Frame frame, float scale, boolean complement, float[] out, int outOffset);
}
