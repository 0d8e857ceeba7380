package dev.pnorm.kernel;

/**
 * The constants behind {@link Kernels#log2} and {@link Kernels#addExp2}.
 *
 * <p>Rounding never reverses an order, so a polynomial with positive coefficients is monotone over positive floats, not
 * merely over the reals. Both series are arranged to be of that kind. They are minimax fits, good to 1e-7, pinned at the
 * ends of their range so that they are monotone from one binade to the next too. The kernels take their terms in pairs,
 * which shortens the chain of operations that wait for each other.
 */
public final class Series {
    // For m in [0.5, 1) and s = (1 - m) / (1 + m): -log2(m) = s (LOG_1 + LOG_3 s² + LOG_5 s⁴ + LOG_7 s⁶).
    public static final float LOG_1 = 2.8853877f;
    public static final float LOG_3 = 0.96208245f;
    public static final float LOG_5 = 0.5683545f;
    public static final float LOG_7 = 0.5085898f;

    // For f in [0, 1]: 2^(f - 0.5) = EXP_0 + EXP_1 f + ... + EXP_6 f⁶.
    public static final float EXP_0 = 0.70710677f;
    public static final float EXP_1 = 0.49012896f;
    public static final float EXP_2 = 0.16986792f;
    public static final float EXP_3 = 0.039233223f;
    public static final float EXP_4 = 0.0068434216f;
    public static final float EXP_5 = 0.00087970524f;
    public static final float EXP_6 = 0.00015354765f;

    public static final int MANTISSA_BITS = 23;
    public static final int MANTISSA_MASK = (1 << MANTISSA_BITS) - 1;
    public static final int EXPONENT_BIAS = 127;
    public static final int BITS_OF_HALF = 0x3F00_0000;

    /**
     * Floats near this one are 1 apart, so adding it rounds a number and leaves that in the low bits. This stands in for
     * conversions between int and float, which Java 17 does not vectorise.
     */
    public static final float ROUNDER = 0x1.8p23f;

    public static final int BITS_OF_ROUNDER = 0x4B40_0000;

    /** Subtracting this and adding it back makes a negative float of any size whole. */
    public static final float NEGATIVE_ROUNDER = 0x1p23f;

    /** A term this many binary places below the largest of a sum is dropped before it can become subnormal. */
    public static final float NEGLIGIBLE = -100;

    private Series() {}
}
