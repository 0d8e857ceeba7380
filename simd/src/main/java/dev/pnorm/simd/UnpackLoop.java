package dev.pnorm.simd;

import static dev.pnorm.kernel.Kernels.MAX_WIDTH;
import static dev.pnorm.simd.Species.FLOATS;
import static dev.pnorm.simd.Species.WIDTH;
import static jdk.incubator.vector.VectorOperators.LSHR;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/** The loop that turns packed bytes into floats. */
final class UnpackLoop {
    private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);

    /** A small integer put into the low bits of this float is added to it, which converts without a conversion. */
    private static final float TWO_TO_23 = 0x1p23f;

    private static final int TWO_TO_23_BITS = Float.floatToRawIntBits(TWO_TO_23);

    private UnpackLoop() {}

    static void unpack(int[] codes, int offset, float step, float max, float[] out, int n) {
        int maxBits = Float.floatToRawIntBits(max);
        for (int i = 0; i < n; i += 4 * MAX_WIDTH) {
            for (int lane = 0; lane < MAX_WIDTH; lane += WIDTH) {
                IntVector packed = IntVector.fromArray(INTS, codes, offset + (i >> 2) + lane);
                for (int part = 0; part < 4; part++) {
                    packed.lanewise(LSHR, part * Byte.SIZE)
                            .and(0xFF)
                            .or(TWO_TO_23_BITS)
                            .reinterpretAsFloats()
                            .sub(TWO_TO_23)
                            .mul(step)
                            .reinterpretAsInts()
                            .min(maxBits)
                            .reinterpretAsFloats()
                            .intoArray(out, i + lane + part * MAX_WIDTH);
                }
            }
        }
    }
}
