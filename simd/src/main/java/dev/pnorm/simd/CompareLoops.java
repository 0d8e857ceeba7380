package dev.pnorm.simd;

import static dev.pnorm.simd.Species.FLOATS;
import static dev.pnorm.simd.Species.WIDTH;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.OR;

import dev.pnorm.kernel.Operand;
import dev.pnorm.kernel.ScalarKernels;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;

/** Loops that only compare. Blends stand in for min and max, whose care for NaN and -0 is slow on x86. */
final class CompareLoops {
    /** Lane i holds the float whose bits are 2^i. */
    private static final float[] LANE_BITS = new float[WIDTH];

    static {
        for (int i = 0; i < WIDTH; i++) {
            LANE_BITS[i] = Float.intBitsToFloat(1 << i);
        }
    }

    private CompareLoops() {}

    static void max(Operand x, float[] in, float[] out, int n) {
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector t = FloatVector.fromArray(FLOATS, x.values, x.offset + i)
                    .mul(x.slope)
                    .add(x.intercept)
                    .mul(x.weight);
            FloatVector greatest = FloatVector.fromArray(FLOATS, in, i);
            greatest.blend(t, t.compare(GT, greatest)).intoArray(out, i);
        }
    }

    static void order(float[] high, float[] low, int n) {
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector a = FloatVector.fromArray(FLOATS, high, i);
            FloatVector b = FloatVector.fromArray(FLOATS, low, i);
            VectorMask<Float> swap = b.compare(GT, a);
            a.blend(b, swap).intoArray(high, i);
            b.blend(a, swap).intoArray(low, i);
        }
    }

    /**
     * Skips four vectors at a time while nothing passes. Where something does, it gathers 64 lanes into a word without a
     * branch, so that frequent hits cost one misprediction a word and not one a vector.
     */
    static int select(float[] values, int from, int to, float least, int[] indexes) {
        FloatVector laneBits = FloatVector.fromArray(FLOATS, LANE_BITS, 0);
        // Positive floats are ordered as their bits are. With any other threshold, nothing is skipped.
        int leastBits = least > 0 ? Float.floatToRawIntBits(least) : Integer.MIN_VALUE;
        int count = 0;
        int i = from;
        while (i <= to - WIDTH) {
            for (; i <= to - 4 * WIDTH; i += 4 * WIDTH) {
                IntVector a = FloatVector.fromArray(FLOATS, values, i).reinterpretAsInts();
                IntVector b = FloatVector.fromArray(FLOATS, values, i + WIDTH).reinterpretAsInts();
                IntVector c =
                        FloatVector.fromArray(FLOATS, values, i + 2 * WIDTH).reinterpretAsInts();
                IntVector d =
                        FloatVector.fromArray(FLOATS, values, i + 3 * WIDTH).reinterpretAsInts();
                if (a.max(b).max(c.max(d)).compare(GE, leastBits).anyTrue()) {
                    break;
                }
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

    static int findInvalid(float[] values, int from, int to) {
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
