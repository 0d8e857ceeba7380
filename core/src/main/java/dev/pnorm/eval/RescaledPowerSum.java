package dev.pnorm.eval;

import static dev.pnorm.kernel.Kernels.ZEROS;

import dev.pnorm.kernel.Kernels;
import dev.pnorm.kernel.Operand;
import dev.pnorm.kernel.Series;
import java.util.Arrays;

/**
 * The p-norm for a p so large that powers leave the range of a float, as 0.3^100 does. Each lane keeps its sum as a
 * float times a power of two of its own. Dividing by the lane's greatest operand is the usual cure, but that rounds
 * differently as the operand moves, and a score could fall when a weight rises. Scaling by powers of two is exact.
 */
final class RescaledPowerSum extends Norm {
    /** Operands below 2^LOWEST fade out. */
    private static final float LOWEST = -80;

    /** The logarithm of 0 is -127, and from this p on, that makes it a negligible term even beside 2^LOWEST. */
    static final double LEAST_P = 2.5;

    private final double p;

    RescaledPowerSum(double p) {
        this.p = p;
    }

    @Override
    double exponent() {
        return p;
    }

    @Override
    void add(Operand x, Frame frame) {
        add(x, exponents(frame), frame.mutableTotals(), frame.lanes, frame);
    }

    /** Works on a compact copy of the lanes that have a value, if the others have 0. */
    @Override
    void addSparse(Operand x, int[] lanes, int count, Frame frame) {
        if (x.intercept != 0) {
            addExpanded(x, lanes, count, frame);
            return;
        }
        float[] exponents = exponents(frame);
        float[] sums = frame.mutableTotals();
        float[] theirExponents = frame.row(3);
        float[] theirSums = frame.row(4);
        for (int i = 0; i < count; i++) {
            theirExponents[i] = exponents[lanes[i]];
            theirSums[i] = sums[lanes[i]];
        }
        add(x, theirExponents, theirSums, count, frame);
        for (int i = 0; i < count; i++) {
            exponents[lanes[i]] = theirExponents[i];
            sums[lanes[i]] = theirSums[i];
        }
    }

    private void add(Operand x, float[] exponents, float[] sums, int n, Frame frame) {
        float[] logs = frame.row(1);
        frame.kernels.log2(x, ZEROS, 0, (float) p, logs, n);
        frame.kernels.rescale(logs, exponents, sums, n);
        frame.kernels.addExp2(logs, 0, Series.NEGLIGIBLE, sums, sums, n);
    }

    @Override
    void finish(Frame frame, float scale, boolean complement, float[] out, int outOffset) {
        Kernels kernels = frame.kernels;
        float[] roots = frame.row(1);
        kernels.log2(frame.operand.set(frame.totals()), exponents(frame), 0, (float) (1 / p), roots, frame.lanes);
        kernels.addExp2(roots, 0, LOWEST + 1, ZEROS, roots, frame.lanes);
        kernels.normalize(roots, scale, complement, out, outOffset, frame.lanes);
    }

    private float[] exponents(Frame frame) {
        float[] exponents = frame.row(2);
        if (frame.held++ == 0) {
            Arrays.fill(exponents, 0, Kernels.padded(frame.lanes), (float) Math.rint(LOWEST * p));
        }
        return exponents;
    }
}
