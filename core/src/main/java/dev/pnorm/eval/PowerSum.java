package dev.pnorm.eval;

import static dev.pnorm.kernel.Kernels.ZEROS;

import dev.pnorm.kernel.Kernels;
import dev.pnorm.kernel.Operand;

/**
 * The p-norm as it is written: a sum of powers, and its root.
 *
 * <p>Powers of weights in [0, 1] would use only the lower half of a float's exponents, so they are shifted up by a power
 * of two, which changes no rounding. Where even the whole range is too little, {@link RescaledPowerSum} takes over.
 */
abstract class PowerSum extends Norm {
    /** The greatest power is at most 2^HIGHEST, which leaves room to sum a group of them. */
    private static final int HIGHEST = 110;

    /** Powers below 2^LOWEST count as 0. Subnormal floats, which some processors are slow at, begin just below. */
    private static final int LOWEST = -120;

    /** Weights down to 2^-SIGNIFICANT_BITS, about 5e-7, must not be lost. */
    private static final int SIGNIFICANT_BITS = 21;

    /** From here on, a norm of 10,000 operands is within 3e-6 of their maximum. */
    private static final double NEARLY_INFINITE = 0x1p22;

    private static final Norm SUM = new Sum();
    private static final Norm SQUARES = new Squares();
    private static final Norm THREE_HALVES = new ThreeHalves();

    private final double p;

    PowerSum(double p) {
        this.p = p;
    }

    /** Returns the cheapest p-norm that is accurate for query weights as far as {@code spread} times apart. */
    static Norm of(double p, double spread) {
        if (p == 1 || p == 2) {
            return p == 1 ? SUM : SQUARES;
        }
        if (p == 1.5) {
            return THREE_HALVES;
        }
        if (p >= NEARLY_INFINITE) {
            return Maximum.INSTANCE;
        }
        boolean whole = p == Math.rint(p) && p <= Kernels.MAX_WHOLE_POWER;
        double range = p * (SIGNIFICANT_BITS + StrictMath.log(spread) / StrictMath.log(2));
        if (p >= RescaledPowerSum.LEAST_P && range > (whole ? WholePowers.shift((int) p) : HIGHEST) - LOWEST) {
            return new RescaledPowerSum(p);
        }
        return whole ? new WholePowers((int) p) : new RealPowers(p);
    }

    /** {@code out = in + x^p} in the first {@code n} lanes. */
    abstract void addPowers(Operand x, float[] in, float[] out, int n, Frame frame);

    @Override
    final double exponent() {
        return p;
    }

    @Override
    void add(Operand x, Frame frame) {
        addPowers(x, frame.totals(), frame.nextTotals(), frame.lanes, frame);
    }

    @Override
    void addConstant(float value, Frame frame) {
        if (value != 0) {
            float[] power = frame.row(0);
            addPowers(frame.argument.setConstant(value), ZEROS, power, 1, frame);
            SUM.add(frame.argument.setConstant(power[0]), frame);
        }
    }

    /** Raises only the stored values, with one more lane that stands for all the others. */
    @Override
    void addSparse(Operand x, int[] lanes, int count, Frame frame) {
        if (count >= frame.lanes - 1) {
            addExpanded(x, lanes, count, frame);
            return;
        }
        float[] powers = x.values;
        powers[count] = 0;
        addPowers(x, ZEROS, powers, count + 1, frame);
        if (powers[count] == 0) {
            float[] sums = frame.mutableTotals();
            for (int i = 0; i < count; i++) {
                sums[lanes[i]] += powers[i];
            }
        } else {
            SUM.add(x.set(frame.expand(powers, lanes, count, powers[count])), frame);
        }
    }

    /** Writes the normalised p-th roots of sums that are 2^shift times too large. */
    final void finishRoots(Frame frame, int shift, float scale, boolean complement, float[] out, int outOffset) {
        Kernels kernels = frame.kernels;
        float[] roots = frame.row(1);
        float inverse = (float) (1 / p);
        kernels.log2(frame.operand.set(frame.totals()), ZEROS, -shift, inverse, roots, frame.lanes);
        // The logarithm of an empty sum falls below this, so that its root is exactly 0.
        float least = Math.max(LOWEST, (LOWEST - 2 - shift) * inverse);
        kernels.addExp2(roots, 0, least, ZEROS, roots, frame.lanes);
        kernels.normalize(roots, scale, complement, out, outOffset, frame.lanes);
    }

    /** p = 1. */
    private static final class Sum extends PowerSum {
        Sum() {
            super(1);
        }

        @Override
        void addPowers(Operand x, float[] in, float[] out, int n, Frame frame) {
            frame.kernels.add(x, in, out, n);
        }

        @Override
        void finish(Frame frame, float scale, boolean complement, float[] out, int outOffset) {
            frame.kernels.normalize(frame.mutableTotals(), scale, complement, out, outOffset, frame.lanes);
        }
    }

    /** p = 2, where memory is the limit and not arithmetic. Operands wait so that one pass can add four. */
    private static final class Squares extends PowerSum {
        Squares() {
            super(2);
        }

        @Override
        double scale() {
            return 0x1p55;
        }

        @Override
        void addPowers(Operand x, float[] in, float[] out, int n, Frame frame) {
            frame.kernels.addSquares(x, in, out, n);
        }

        @Override
        void add(Operand x, Frame frame) {
            addWaiting(frame);
            super.add(x, frame);
        }

        @Override
        void addLasting(Operand x, Frame frame) {
            Operand[] waiting = frame.waiting();
            waiting[frame.held++].set(x);
            if (frame.held == waiting.length) {
                frame.kernels.addFourSquares(waiting, frame.totals(), frame.nextTotals(), frame.lanes);
                frame.held = 0;
            }
        }

        @Override
        void addConstant(float value, Frame frame) {
            if (value != 0) {
                add(frame.argument.setConstant(value), frame);
            }
        }

        /** A square costs less than moving a value, so a pass of its own over the stored values would not pay. */
        @Override
        void addSparse(Operand x, int[] lanes, int count, Frame frame) {
            addWaiting(frame);
            if (x.intercept != 0) {
                addExpanded(x, lanes, count, frame);
                return;
            }
            float[] sums = frame.mutableTotals();
            for (int i = 0; i < count; i++) {
                float t = x.apply(x.values[i]);
                sums[lanes[i]] += t * t;
            }
        }

        @Override
        void finish(Frame frame, float scale, boolean complement, float[] out, int outOffset) {
            addWaiting(frame);
            frame.kernels.normalizeRoots(frame.mutableTotals(), scale, complement, out, outOffset, frame.lanes);
        }

        private void addWaiting(Frame frame) {
            for (int i = 0; i < frame.held; i++) {
                super.add(frame.waiting()[i], frame);
            }
            frame.held = 0;
        }
    }

    /** A small whole p, by repeated squaring. */
    private static final class WholePowers extends PowerSum {
        private final int p;
        private final float least;

        WholePowers(int p) {
            super(p);
            this.p = p;
            this.least = (float) StrictMath.pow(2, (double) LOWEST / p);
        }

        static int shift(int p) {
            return HIGHEST / p * p;
        }

        @Override
        double scale() {
            return Math.scalb(1.0, HIGHEST / p);
        }

        @Override
        void addPowers(Operand x, float[] in, float[] out, int n, Frame frame) {
            frame.kernels.addWholePowers(x, p, least, in, out, n);
        }

        @Override
        void finish(Frame frame, float scale, boolean complement, float[] out, int outOffset) {
            finishRoots(frame, shift(p), scale, complement, out, outOffset);
        }
    }

    /** p = 1.5, by a square root. */
    private static final class ThreeHalves extends PowerSum {
        private static final float LEAST = Math.scalb(1f, LOWEST * 2 / 3);

        ThreeHalves() {
            super(1.5);
        }

        @Override
        void addPowers(Operand x, float[] in, float[] out, int n, Frame frame) {
            frame.kernels.addThreeHalves(x, LEAST, in, out, n);
        }

        @Override
        void finish(Frame frame, float scale, boolean complement, float[] out, int outOffset) {
            finishRoots(frame, 0, scale, complement, out, outOffset);
        }
    }

    /** Any other p, as 2^(p log2 x). */
    private static final class RealPowers extends PowerSum {
        private final float p;
        private final float least;

        RealPowers(double p) {
            super(p);
            this.p = (float) p;
            // For p near 1 the second limit is the higher. It keeps the power of 0, whose log is -127, at 0.
            this.least = Math.max(LOWEST - HIGHEST, LOWEST * this.p);
        }

        @Override
        void addPowers(Operand x, float[] in, float[] out, int n, Frame frame) {
            float[] logs = frame.row(1);
            frame.kernels.log2(x, ZEROS, 0, p, logs, n);
            frame.kernels.addExp2(logs, HIGHEST, least, in, out, n);
        }

        @Override
        void finish(Frame frame, float scale, boolean complement, float[] out, int outOffset) {
            finishRoots(frame, HIGHEST, scale, complement, out, outOffset);
        }
    }
}
