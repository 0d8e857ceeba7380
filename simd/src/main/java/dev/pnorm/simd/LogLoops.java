package dev.pnorm.simd;

import static dev.pnorm.simd.Species.FLOATS;
import static dev.pnorm.simd.Species.WIDTH;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.LT;

import dev.pnorm.kernel.Operand;
import dev.pnorm.kernel.Series;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** Any other power, by way of logarithms. {@link Series} explains the constants. */
final class LogLoops {
    private LogLoops() {}

    static void log2(Operand x, float[] exponents, int shift, float scale, float[] out, int n) {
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
            FloatVector high = z.mul(Series.LOG_7).add(Series.LOG_5);
            FloatVector low = z.mul(Series.LOG_3).add(Series.LOG_1);
            FloatVector fraction = high.mul(z.mul(z)).add(low).mul(s);
            exponent.add(FloatVector.fromArray(FLOATS, exponents, i))
                    .sub(fraction)
                    .mul(scale)
                    .intoArray(out, i);
        }
    }

    static void addExp2(float[] logs, int shift, float least, float[] in, float[] out, int n) {
        float rounder = Series.ROUNDER + shift;
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector log = FloatVector.fromArray(FLOATS, logs, i);
            FloatVector rounded = log.add(rounder);
            FloatVector f = log.sub(rounded.sub(rounder)).add(0.5f);
            FloatVector square = f.mul(f);
            FloatVector high = f.mul(Series.EXP_6).add(Series.EXP_5);
            FloatVector middle = f.mul(Series.EXP_4).add(Series.EXP_3);
            FloatVector low = f.mul(Series.EXP_2).add(Series.EXP_1);
            FloatVector m =
                    high.mul(square).add(middle).mul(square).add(low).mul(f).add(Series.EXP_0);
            IntVector exponent = rounded.reinterpretAsInts().lanewise(LSHL, Series.MANTISSA_BITS);
            FloatVector power = m.reinterpretAsInts().add(exponent).reinterpretAsFloats();
            FloatVector.fromArray(FLOATS, in, i)
                    .add(power.blend(0f, log.compare(LT, least)))
                    .intoArray(out, i);
        }
    }

    static void rescale(float[] logs, float[] exponents, float[] sums, int n) {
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
}
