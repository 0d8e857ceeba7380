package dev.pnorm.simd;

import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.LT;
import static jdk.incubator.vector.VectorOperators.OR;

import dev.pnorm.kernel.Kernels;
import dev.pnorm.kernel.Operand;
import dev.pnorm.kernel.ScalarKernels;
import dev.pnorm.kernel.Series;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorSpecies;

/**
 * The kernels on the Vector API, operation for operation as in {@link ScalarKernels}.
 *
 * <p>A vector that crosses a call which the compiler does not inline becomes an object, and its loop a hundred times
 * slower. So no method here takes or returns a vector, at the price of some repetition. Only operations that NEON has are
 * used. Compare and blend stand in for min and max, whose care for NaN and -0 costs six instructions on x86.
 */
final class VectorKernels implements Kernels {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED.length() > MAX_WIDTH
            ? FloatVector.SPECIES_512
            : FloatVector.SPECIES_PREFERRED;
    private static final int WIDTH = FLOATS.length();

    /** Lane i holds the float whose bits are 2^i. */
    private static final float[] LANE_BITS = new float[WIDTH];

    static {
        for (int i = 0; i < WIDTH; i++) {
            LANE_BITS[i] = Float.intBitsToFloat(1 << i);
        }
    }

    private VectorKernels() {}

    static Kernels instance() {
        return new VectorKernels();
    }

    @Override
    public int bits() {
        return FLOATS.vectorBitSize();
    }

    @Override
    public void add(Operand x, float[] in, float[] out, int n) {
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector t = FloatVector.fromArray(FLOATS, x.values, x.offset + i)
                    .mul(x.slope)
                    .add(x.intercept)
                    .mul(x.weight);
            FloatVector.fromArray(FLOATS, in, i).add(t).intoArray(out, i);
        }
    }

    @Override
    public void addSquares(Operand x, float[] in, float[] out, int n) {
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector t = FloatVector.fromArray(FLOATS, x.values, x.offset + i)
                    .mul(x.slope)
                    .add(x.intercept)
                    .mul(x.weight);
            FloatVector.fromArray(FLOATS, in, i).add(t.mul(t)).intoArray(out, i);
        }
    }

    @Override
    public void addFourSquares(Operand[] x, float[] in, float[] out, int n) {
        Operand a = x[0];
        Operand b = x[1];
        Operand c = x[2];
        Operand d = x[3];
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector sum = FloatVector.fromArray(FLOATS, in, i);
            FloatVector t = FloatVector.fromArray(FLOATS, a.values, a.offset + i)
                    .mul(a.slope)
                    .add(a.intercept)
                    .mul(a.weight);
            sum = sum.add(t.mul(t));
            t = FloatVector.fromArray(FLOATS, b.values, b.offset + i)
                    .mul(b.slope)
                    .add(b.intercept)
                    .mul(b.weight);
            sum = sum.add(t.mul(t));
            t = FloatVector.fromArray(FLOATS, c.values, c.offset + i)
                    .mul(c.slope)
                    .add(c.intercept)
                    .mul(c.weight);
            sum = sum.add(t.mul(t));
            t = FloatVector.fromArray(FLOATS, d.values, d.offset + i)
                    .mul(d.slope)
                    .add(d.intercept)
                    .mul(d.weight);
            sum.add(t.mul(t)).intoArray(out, i);
        }
    }

    @Override
    public void addWholePowers(Operand x, int p, float least, float[] in, float[] out, int n) {
        FloatVector one = FloatVector.broadcast(FLOATS, 1f);
        VectorMask<Float> eights = one.compare(LE, (float) (p & 8));
        VectorMask<Float> fours = one.compare(LE, (float) (p & 4));
        VectorMask<Float> twos = one.compare(LE, (float) (p & 2));
        VectorMask<Float> ones = one.compare(LE, (float) (p & 1));
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector t = FloatVector.fromArray(FLOATS, x.values, x.offset + i)
                    .mul(x.slope)
                    .add(x.intercept)
                    .mul(x.weight);
            t = t.blend(0f, t.compare(LT, least));
            FloatVector power = one.blend(t, eights);
            power = power.mul(power).mul(one.blend(t, fours));
            power = power.mul(power).mul(one.blend(t, twos));
            power = power.mul(power).mul(one.blend(t, ones));
            FloatVector.fromArray(FLOATS, in, i).add(power).intoArray(out, i);
        }
    }

    @Override
    public void log2(Operand x, float[] exponents, int shift, float scale, float[] out, int n) {
        FloatVector one = FloatVector.broadcast(FLOATS, 1f);
        float bias = Series.ROUNDER + (Series.EXPONENT_BIAS - 1 - shift);
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector t = FloatVector.fromArray(FLOATS, x.values, x.offset + i)
                    .mul(x.slope)
                    .add(x.intercept)
                    .mul(x.weight);
            IntVector bits = t.reinterpretAsInts();
            FloatVector exponent = bits.lanewise(LSHR, Series.MANTISSA_BITS)
                    .or(Series.BITS_OF_ROUNDER)
                    .reinterpretAsFloats()
                    .sub(bias);
            FloatVector m =
                    bits.and(Series.MANTISSA_MASK).or(Series.BITS_OF_HALF).reinterpretAsFloats();
            FloatVector s = one.sub(m).div(one.add(m));
            FloatVector z = s.mul(s);
            FloatVector fraction = z.mul(Series.LOG_7)
                    .add(Series.LOG_5)
                    .mul(z)
                    .add(Series.LOG_3)
                    .mul(z)
                    .add(Series.LOG_1)
                    .mul(s);
            exponent.add(FloatVector.fromArray(FLOATS, exponents, i))
                    .sub(fraction)
                    .mul(scale)
                    .intoArray(out, i);
        }
    }

    @Override
    public void addExp2(float[] logs, int shift, float least, float[] in, float[] out, int n) {
        float rounder = Series.ROUNDER + shift;
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector log = FloatVector.fromArray(FLOATS, logs, i);
            FloatVector rounded = log.add(rounder);
            FloatVector f = log.sub(rounded.sub(rounder)).add(0.5f);
            FloatVector m = f.mul(Series.EXP_5).add(Series.EXP_4).mul(f).add(Series.EXP_3);
            m = m.mul(f).add(Series.EXP_2).mul(f).add(Series.EXP_1).mul(f).add(Series.EXP_0);
            IntVector exponent = rounded.reinterpretAsInts().lanewise(LSHL, Series.MANTISSA_BITS);
            FloatVector power = m.reinterpretAsInts().add(exponent).reinterpretAsFloats();
            FloatVector.fromArray(FLOATS, in, i)
                    .add(power.blend(0f, log.compare(LT, least)))
                    .intoArray(out, i);
        }
    }

    @Override
    public void rescale(float[] logs, float[] exponents, float[] sums, int n) {
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector log = FloatVector.fromArray(FLOATS, logs, i);
            FloatVector old = FloatVector.fromArray(FLOATS, exponents, i);
            FloatVector rounded = log.sub(Series.NEGATIVE_ROUNDER).add(Series.NEGATIVE_ROUNDER);
            FloatVector exponent = old.blend(rounded, rounded.compare(GT, old));
            FloatVector drop = old.sub(exponent);
            IntVector biased = drop.add(Series.ROUNDER + Series.EXPONENT_BIAS).reinterpretAsInts();
            FloatVector factor = biased.lanewise(LSHL, Series.MANTISSA_BITS).reinterpretAsFloats();
            factor = factor.blend(0f, drop.compare(LT, Series.NEGLIGIBLE));
            FloatVector.fromArray(FLOATS, sums, i).mul(factor).intoArray(sums, i);
            log.sub(exponent).intoArray(logs, i);
            exponent.intoArray(exponents, i);
        }
    }

    @Override
    public void max(Operand x, float[] in, float[] out, int n) {
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector t = FloatVector.fromArray(FLOATS, x.values, x.offset + i)
                    .mul(x.slope)
                    .add(x.intercept)
                    .mul(x.weight);
            FloatVector greatest = FloatVector.fromArray(FLOATS, in, i);
            greatest.blend(t, t.compare(GT, greatest)).intoArray(out, i);
        }
    }

    @Override
    public void order(float[] high, float[] low, int n) {
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector a = FloatVector.fromArray(FLOATS, high, i);
            FloatVector b = FloatVector.fromArray(FLOATS, low, i);
            VectorMask<Float> swap = b.compare(GT, a);
            a.blend(b, swap).intoArray(high, i);
            b.blend(a, swap).intoArray(low, i);
        }
    }

    @Override
    public void normalize(float[] in, float scale, boolean complement, float[] out, int outOffset, int n) {
        float intercept = complement ? 1 : 0;
        float slope = complement ? -1 : 1;
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector norm = FloatVector.fromArray(FLOATS, in, i).mul(scale);
            norm.blend(1f, norm.compare(GT, 1f)).mul(slope).add(intercept).intoArray(out, outOffset + i);
        }
    }

    @Override
    public void normalizeRoots(float[] in, float scale, boolean complement, float[] out, int outOffset, int n) {
        float intercept = complement ? 1 : 0;
        float slope = complement ? -1 : 1;
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector norm = FloatVector.fromArray(FLOATS, in, i).sqrt().mul(scale);
            norm.blend(1f, norm.compare(GT, 1f)).mul(slope).add(intercept).intoArray(out, outOffset + i);
        }
    }

    /**
     * Skips vectors in which nothing passes. From one in which something does, it gathers 64 lanes into a word without a
     * branch, so that frequent hits cost one misprediction a word and not one a vector.
     */
    @Override
    public int select(float[] values, int from, int to, float least, int[] indexes) {
        FloatVector laneBits = FloatVector.fromArray(FLOATS, LANE_BITS, 0);
        int count = 0;
        int i = from;
        while (i <= to - WIDTH) {
            if (!FloatVector.fromArray(FLOATS, values, i).compare(GE, least).anyTrue()) {
                i += WIDTH;
                continue;
            }
            int span = Math.min(Long.SIZE, (to - i) & -WIDTH);
            long passed = 0;
            for (int j = 0; j < span; j += WIDTH) {
                // VectorMask.toLong would do this, but is a loop over objects on Java 17.
                VectorMask<Float> mask =
                        FloatVector.fromArray(FLOATS, values, i + j).compare(GE, least);
                passed |= (long) FloatVector.zero(FLOATS)
                                .blend(laneBits, mask)
                                .reinterpretAsInts()
                                .reduceLanes(OR)
                        << j;
            }
            for (; passed != 0; passed &= passed - 1) {
                indexes[count++] = i + Long.numberOfTrailingZeros(passed);
            }
            i += span;
        }
        for (; i < to; i++) {
            if (values[i] >= least) {
                indexes[count++] = i;
            }
        }
        return count;
    }

    @Override
    public int findInvalid(float[] values, int from, int to) {
        int i = from;
        for (; i <= to - WIDTH; i += WIDTH) {
            FloatVector v = FloatVector.fromArray(FLOATS, values, i);
            if (!v.compare(GE, 0f).and(v.compare(LE, 1f)).allTrue()) {
                break;
            }
        }
        return ScalarKernels.INSTANCE.findInvalid(values, i, to);
    }
}
