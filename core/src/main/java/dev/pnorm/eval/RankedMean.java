package dev.pnorm.eval;

import static dev.pnorm.kernel.Kernels.ZEROS;

import dev.pnorm.kernel.Operand;

/** The operator of Paice's model, for r below 1: the operands from the greatest down, times 1, r, r², …. */
final class RankedMean extends Norm {
    /** The ranks whose coefficients add up to less than this share of the whole are left out. */
    private static final double NEGLIGIBLE = 1e-7;

    private final double ratio;
    private final int ranks;

    RankedMean(double ratio) {
        this.ratio = ratio;
        this.ranks = 1 + (int) Math.min(1 << 20, StrictMath.log(NEGLIGIBLE) / StrictMath.log(ratio));
    }

    @Override
    void add(Operand x, Frame frame) {
        frame.kernels.add(x, ZEROS, rank(frame, frame.held++), frame.lanes);
        if (frame.held == 2 * ranks) {
            keepGreatest(frame);
        }
    }

    @Override
    void finish(Frame frame, float scale, boolean complement, float[] out, int outOffset) {
        keepGreatest(frame);
        double coefficient = 1;
        for (int i = 0; i < frame.held; i++, coefficient *= ratio) {
            Operand term = frame.operand.set(rank(frame, i), 0, 1, 0, (float) coefficient);
            frame.kernels.add(term, frame.totals(), frame.nextTotals(), frame.lanes);
        }
        frame.kernels.normalize(frame.mutableTotals(), scale, complement, out, outOffset, frame.lanes);
    }

    /** Sorts by Batcher's odd-even network. Its comparisons do not depend on the data, so it sorts all lanes at once. */
    private void keepGreatest(Frame frame) {
        int count = frame.held;
        for (int run = 1; run < count; run *= 2) {
            for (int gap = run; gap > 0; gap /= 2) {
                for (int start = gap % run; start + gap < count; start += 2 * gap) {
                    for (int i = start; i < start + gap && i + gap < count; i++) {
                        if (i / (2 * run) == (i + gap) / (2 * run)) {
                            frame.kernels.order(rank(frame, i), rank(frame, i + gap), frame.lanes);
                        }
                    }
                }
            }
        }
        frame.held = Math.min(count, ranks);
    }

    private static float[] rank(Frame frame, int index) {
        return frame.row(1 + index);
    }
}
