package dev.pnorm.kernel;

import static dev.pnorm.kernel.Kernels.MAX_LANES;
import static dev.pnorm.kernel.Kernels.ZEROS;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Every mantissa, and the seams on both sides. Other binades differ only by an exact scaling. */
class SeriesTest {
    private final Kernels kernels = ScalarKernels.INSTANCE;
    private final float[] out = new float[MAX_LANES];

    @Test
    void log2IsMonotoneAndAccurate() {
        UnaryOperator<float[]> log2 = in -> {
            kernels.log2(new Operand().set(in), ZEROS, 0, 1, out, in.length);
            return out;
        };
        sweep(0.499f, 1.001f, log2, x -> Math.log(x) / Math.log(2), 3.5e-7);
    }

    @Test
    void exp2IsMonotoneAndAccurate() {
        UnaryOperator<float[]> exp2 = in -> {
            kernels.addExp2(in, 0, -100, ZEROS, out, in.length);
            return out;
        };
        // Halves round to the even side, so there are two kinds of seam.
        sweep(-1.501f, -0.499f, exp2, x -> Math.pow(2, x), 2e-7);
        sweep(0.499f, 0.501f, exp2, x -> Math.pow(2, x), 4e-7);
    }

    private static void sweep(float from, float to, UnaryOperator<float[]> f, DoubleUnaryOperator exact, double error) {
        float[] in = new float[MAX_LANES];
        float previous = Float.NEGATIVE_INFINITY;
        for (float x = from; x < to; ) {
            for (int i = 0; i < in.length; i++, x = Math.nextUp(x)) {
                in[i] = x;
            }
            float[] out = f.apply(in);
            for (int i = 0; i < in.length; previous = out[i++]) {
                if (out[i] < previous || (i % 61 == 0 && Math.abs(out[i] - exact.applyAsDouble(in[i])) > error)) {
                    fail(in[i] + " gives " + out[i] + " after " + previous + ", for " + exact.applyAsDouble(in[i]));
                }
            }
        }
    }
}
