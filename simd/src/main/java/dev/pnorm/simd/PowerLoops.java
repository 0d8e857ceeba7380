package dev.pnorm.simd;

import static dev.pnorm.simd.Species.FLOATS;
import static dev.pnorm.simd.Species.WIDTH;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.LT;

import dev.pnorm.kernel.Operand;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/** Powers and roots that multiplication and the square root reach. */
final class PowerLoops {
    private PowerLoops() {}

    static void add(Operand x, float[] in, float[] out, int n) {
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector t = FloatVector.fromArray(FLOATS, x.values, x.offset + i)
                    .mul(x.slope)
                    .add(x.intercept)
                    .mul(x.weight);
            FloatVector.fromArray(FLOATS, in, i).add(t).intoArray(out, i);
        }
    }

    static void addSquares(Operand x, float[] in, float[] out, int n) {
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector t = FloatVector.fromArray(FLOATS, x.values, x.offset + i)
                    .mul(x.slope)
                    .add(x.intercept)
                    .mul(x.weight);
            FloatVector.fromArray(FLOATS, in, i).add(t.mul(t)).intoArray(out, i);
        }
    }

    static void addFourSquares(Operand[] x, float[] in, float[] out, int n) {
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

    static void addCubes(Operand x, float least, float[] in, float[] out, int n) {
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector t = FloatVector.fromArray(FLOATS, x.values, x.offset + i)
                    .mul(x.slope)
                    .add(x.intercept)
                    .mul(x.weight);
            t = t.blend(0f, t.compare(LT, least));
            FloatVector.fromArray(FLOATS, in, i).add(t.mul(t).mul(t)).intoArray(out, i);
        }
    }

    /** For p from 4 on. Masks, unlike branches, leave one compiled loop that serves every p. */
    static void addWholePowers(Operand x, int p, float least, float[] in, float[] out, int n) {
        FloatVector one = FloatVector.broadcast(FLOATS, 1f);
        VectorMask<Float> eights = one.compare(LE, (float) (p & 8));
        VectorMask<Float> twos = one.compare(LE, (float) (p & 2));
        VectorMask<Float> ones = one.compare(LE, (float) (p & 1));
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector t = FloatVector.fromArray(FLOATS, x.values, x.offset + i)
                    .mul(x.slope)
                    .add(x.intercept)
                    .mul(x.weight);
            t = t.blend(0f, t.compare(LT, least));
            FloatVector power = t.mul(one.blend(t, eights));
            power = power.mul(power).mul(one.blend(t, twos));
            power = power.mul(power).mul(one.blend(t, ones));
            FloatVector.fromArray(FLOATS, in, i).add(power).intoArray(out, i);
        }
    }

    static void addThreeHalves(Operand x, float least, float[] in, float[] out, int n) {
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector t = FloatVector.fromArray(FLOATS, x.values, x.offset + i)
                    .mul(x.slope)
                    .add(x.intercept)
                    .mul(x.weight);
            t = t.blend(0f, t.compare(LT, least));
            FloatVector.fromArray(FLOATS, in, i).add(t.mul(t.sqrt())).intoArray(out, i);
        }
    }

    static void normalize(float[] in, float scale, boolean complement, float[] out, int outOffset, int n) {
        float intercept = complement ? 1 : 0;
        float slope = complement ? -1 : 1;
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector norm = FloatVector.fromArray(FLOATS, in, i).mul(scale);
            norm.blend(1f, norm.compare(GT, 1f)).mul(slope).add(intercept).intoArray(out, outOffset + i);
        }
    }

    static void normalizeRoots(float[] in, float scale, boolean complement, float[] out, int outOffset, int n) {
        float intercept = complement ? 1 : 0;
        float slope = complement ? -1 : 1;
        for (int i = 0; i < n; i += WIDTH) {
            FloatVector norm = FloatVector.fromArray(FLOATS, in, i).sqrt().mul(scale);
            norm.blend(1f, norm.compare(GT, 1f)).mul(slope).add(intercept).intoArray(out, outOffset + i);
        }
    }
}
