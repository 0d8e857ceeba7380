package dev.pnorm.kernel;

import static dev.pnorm.kernel.Series.BITS_OF_HALF;
import static dev.pnorm.kernel.Series.EXPONENT_BIAS;
import static dev.pnorm.kernel.Series.EXP_0;
import static dev.pnorm.kernel.Series.EXP_1;
import static dev.pnorm.kernel.Series.EXP_2;
import static dev.pnorm.kernel.Series.EXP_3;
import static dev.pnorm.kernel.Series.EXP_4;
import static dev.pnorm.kernel.Series.EXP_5;
import static dev.pnorm.kernel.Series.EXP_6;
import static dev.pnorm.kernel.Series.LOG_1;
import static dev.pnorm.kernel.Series.LOG_3;
import static dev.pnorm.kernel.Series.LOG_5;
import static dev.pnorm.kernel.Series.LOG_7;
import static dev.pnorm.kernel.Series.MANTISSA_BITS;
import static dev.pnorm.kernel.Series.MANTISSA_MASK;
import static dev.pnorm.kernel.Series.NEGATIVE_ROUNDER;
import static dev.pnorm.kernel.Series.NEGLIGIBLE;
import static dev.pnorm.kernel.Series.ROUNDER;

/**
 * The kernels in plain Java: the fallback, and the definition that the vector kernels are tested against.
 *
 * <p>The JIT compiler vectorises the simplest loops by itself, but only if all their arrays are at the same index. For
 * those it pays to copy what is at an offset.
 */
public final class ScalarKernels implements Kernels {
    public static final ScalarKernels INSTANCE = new ScalarKernels();

    private ScalarKernels() {}

    @Override
    public int bits() {
        return Float.SIZE;
    }

    @Override
    public void add(Operand x, float[] in, float[] out, int n) {
        float[] values = x.withoutOffset(n);
        for (int i = 0; i < n; i++) {
            out[i] = in[i] + x.apply(values[i]);
        }
    }

    @Override
    public void addSquares(Operand x, float[] in, float[] out, int n) {
        float[] values = x.withoutOffset(n);
        for (int i = 0; i < n; i++) {
            float t = x.apply(values[i]);
            out[i] = in[i] + t * t;
        }
    }

    @Override
    public void addFourSquares(Operand[] x, float[] in, float[] out, int n) {
        for (int i = 0; i < 4; i++) {
            addSquares(x[i], i == 0 ? in : out, out, n);
        }
    }

    @Override
    public void addWholePowers(Operand x, int p, float least, float[] in, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            float t = lane(x, i);
            t = zeroIfBelow(t, least, Float.floatToRawIntBits(t));
            float power = p >= 8 ? t * t : p >= 4 ? t : 1;
            power = power * power * ((p & 2) != 0 ? t : 1);
            power = power * power * ((p & 1) != 0 ? t : 1);
            out[i] = in[i] + power;
        }
    }

    @Override
    public void addThreeHalves(Operand x, float least, float[] in, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            float t = lane(x, i);
            t = zeroIfBelow(t, least, Float.floatToRawIntBits(t));
            out[i] = in[i] + t * (float) Math.sqrt(t);
        }
    }

    @Override
    public void log2(Operand x, float[] exponents, int shift, float scale, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            int bits = Float.floatToRawIntBits(lane(x, i));
            float exponent = (bits >>> MANTISSA_BITS) - (EXPONENT_BIAS - 1) + shift;
            float m = Float.intBitsToFloat((bits & MANTISSA_MASK) | BITS_OF_HALF);
            float s = (1 - m) / (1 + m);
            float z = s * s;
            float fraction = ((z * LOG_7 + LOG_5) * (z * z) + (z * LOG_3 + LOG_1)) * s;
            out[i] = (exponent + exponents[i] - fraction) * scale;
        }
    }

    @Override
    public void addExp2(float[] logs, int shift, float least, float[] in, float[] out, int n) {
        float rounder = ROUNDER + shift;
        for (int i = 0; i < n; i++) {
            float log = logs[i];
            float rounded = log + rounder;
            float f = log - (rounded - rounder) + 0.5f;
            float square = f * f;
            float high = (f * EXP_6 + EXP_5) * square + (f * EXP_4 + EXP_3);
            float m = (high * square + (f * EXP_2 + EXP_1)) * f + EXP_0;
            int bits = Float.floatToRawIntBits(m) + (Float.floatToRawIntBits(rounded) << MANTISSA_BITS);
            out[i] = in[i] + zeroIfBelow(log, least, bits);
        }
    }

    @Override
    public void rescale(float[] logs, float[] exponents, float[] sums, int n) {
        for (int i = 0; i < n; i++) {
            float exponent = Math.max(exponents[i], logs[i] - NEGATIVE_ROUNDER + NEGATIVE_ROUNDER);
            float drop = exponents[i] - exponent;
            sums[i] *= zeroIfBelow(drop, NEGLIGIBLE, ((int) drop + EXPONENT_BIAS) << MANTISSA_BITS);
            logs[i] -= exponent;
            exponents[i] = exponent;
        }
    }

    @Override
    public void max(Operand x, float[] in, float[] out, int n) {
        float[] values = x.withoutOffset(n);
        for (int i = 0; i < n; i++) {
            out[i] = Math.max(in[i], x.apply(values[i]));
        }
    }

    @Override
    public void order(float[] high, float[] low, int n) {
        for (int i = 0; i < n; i++) {
            float larger = Math.max(high[i], low[i]);
            low[i] = Math.min(high[i], low[i]);
            high[i] = larger;
        }
    }

    @Override
    public void normalize(float[] in, float scale, boolean complement, float[] out, int outOffset, int n) {
        float intercept = complement ? 1 : 0;
        float slope = complement ? -1 : 1;
        for (int i = 0; i < n; i++) {
            in[i] = Math.min(1, in[i] * scale) * slope + intercept;
        }
        System.arraycopy(in, 0, out, outOffset, n);
    }

    @Override
    public void normalizeRoots(float[] in, float scale, boolean complement, float[] out, int outOffset, int n) {
        for (int i = 0; i < n; i++) {
            in[i] = (float) Math.sqrt(in[i]);
        }
        normalize(in, scale, complement, out, outOffset, n);
    }

    @Override
    public int select(float[] values, int from, int to, float least, int[] indexes) {
        int count = 0;
        for (int i = from; i < to; i++) {
            if (values[i] >= least) {
                indexes[count++] = i;
            }
        }
        return count;
    }

    @Override
    public void unpack(int[] codes, int offset, float step, float max, float[] out, int n) {
        for (int i = 0; i < n; i += 4 * MAX_WIDTH) {
            for (int lane = 0; lane < MAX_WIDTH; lane++) {
                int packed = codes[offset + (i >> 2) + lane];
                out[i + lane] = packed & 0xFF;
                out[i + lane + MAX_WIDTH] = (packed >>> 8) & 0xFF;
                out[i + lane + 2 * MAX_WIDTH] = (packed >>> 16) & 0xFF;
                out[i + lane + 3 * MAX_WIDTH] = packed >>> 24;
            }
        }
        for (int i = 0; i < n; i++) {
            out[i] = Math.min(max, out[i] * step);
        }
    }

    @Override
    public int findInvalid(float[] values, int from, int to) {
        for (int i = from; i < to; i++) {
            if (!(values[i] >= 0 && values[i] <= 1)) {
                return i;
            }
        }
        return -1;
    }

    /** Returns the float with these bits, or 0 if {@code value < least}. A branch would be a coin toss on zeros. */
    private static float zeroIfBelow(float value, float least, int bits) {
        return Float.intBitsToFloat(bits & ~(Float.floatToRawIntBits(value - least) >> 31));
    }

    private static float lane(Operand x, int i) {
        return x.apply(x.values[x.offset + i]);
    }
}
