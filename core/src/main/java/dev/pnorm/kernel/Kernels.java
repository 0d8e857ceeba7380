package dev.pnorm.kernel;

/**
 * The loops over arrays in which scoring spends its time. They exist twice, scalar and vector, and both do the same
 * IEEE operations in the same order, with no fused multiply-add, so they give the same bits. Every step is monotone.
 *
 * <p>Kernels that take a count {@code n} have no tail loop: they may read and write up to {@link #padded padded(n)}
 * lanes, and leave garbage past {@code n}. An output array may be one of the inputs. Operands are never negative.
 */
public interface Kernels {
    /** The most lanes in a call. */
    int MAX_LANES = 4096;

    /** The most lanes in a vector: 512 bits. */
    int MAX_WIDTH = 16;

    /** The largest exponent of {@link #addWholePowers}. */
    int MAX_WHOLE_POWER = 11;

    /** Never written. Reading it saves clearing an array before the first addition to it. */
    @SuppressWarnings("MutablePublicArray") // the package is not exported
    float[] ZEROS = new float[MAX_LANES];

    /** Rounds a count up to whole vectors. */
    static int padded(int n) {
        return (n + MAX_WIDTH - 1) & -MAX_WIDTH;
    }

    /** Returns the width of the vectors, or 32 for scalar code. */
    int bits();

    /** {@code out = in + x}. */
    void add(Operand x, float[] in, float[] out, int n);

    /** {@code out = in + x²}. */
    void addSquares(Operand x, float[] in, float[] out, int n);

    /** The same as {@link #addSquares} on four operands in turn, in one pass. */
    void addFourSquares(Operand[] x, float[] in, float[] out, int n);

    /** {@code out = in + x^p} for a p from 3 on. An x below {@code least} counts as 0, so no product is subnormal. */
    void addWholePowers(Operand x, int p, float least, float[] in, float[] out, int n);

    /** The same as {@link #addWholePowers} for p = 1.5. */
    void addThreeHalves(Operand x, float least, float[] in, float[] out, int n);

    /** {@code out = scale * log2(x * 2^(exponents + shift))}, for whole exponents. The logarithm of 0 is -127. */
    void log2(Operand x, float[] exponents, int shift, float scale, float[] out, int n);

    /** {@code out = in + 2^(logs + shift)}, where a log below {@code least} adds 0. The power must be a normal float. */
    void addExp2(float[] logs, int shift, float least, float[] in, float[] out, int n);

    /**
     * Makes room in numbers held as {@code sums * 2^exponents} for the terms {@code 2^logs}, where no log is above 0:
     * raises each exponent to the rounded log if that is higher, and restates both sum and log relative to it.
     */
    void rescale(float[] logs, float[] exponents, float[] sums, int n);

    /** {@code out = max(in, x)}. */
    void max(Operand x, float[] in, float[] out, int n);

    /** Puts the larger of each pair in {@code high} and the smaller in {@code low}. */
    void order(float[] high, float[] low, int n);

    /** {@code out = min(1, in * scale)}, or one minus that. May overwrite {@code in}. */
    void normalize(float[] in, float scale, boolean complement, float[] out, int outOffset, int n);

    /** The same as {@link #normalize} on square roots. */
    void normalizeRoots(float[] in, float scale, boolean complement, float[] out, int outOffset, int n);

    /**
     * Writes the indexes in {@code [from, to)} of the values that reach {@code least}, ascending, to the start of
     * {@code indexes}, and returns how many there are. Needs no padding.
     */
    int select(float[] values, int from, int to, float least, int[] indexes);

    /**
     * {@code out = min(max, step * code)} for {@code n} unsigned byte codes, rounded up to a multiple of 64. They are
     * packed 64 to every 16 ints, from {@code codes[offset]} on: code i is byte {@code i / 16} of int {@code i % 16}, so
     * that whole vectors come out of a shift and a mask.
     */
    void unpack(int[] codes, int offset, float step, float max, float[] out, int n);

    /** Returns the first index in {@code [from, to)} whose value is NaN or outside [0, 1], or -1. Needs no padding. */
    int findInvalid(float[] values, int from, int to);
}
