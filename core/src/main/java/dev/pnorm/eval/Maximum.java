package dev.pnorm.eval;

import dev.pnorm.kernel.Operand;

/** The greatest operand: the p-norm for infinite p. */
final class Maximum extends Norm {
    static final Maximum INSTANCE = new Maximum();

    private Maximum() {}

    @Override
    void add(Operand x, Frame frame) {
        frame.kernels.max(x, frame.totals(), frame.nextTotals(), frame.lanes);
    }

    @Override
    void addSparse(Operand x, int[] lanes, int count, Frame frame) {
        if (x.intercept != 0) {
            addExpanded(x, lanes, count, frame);
            return;
        }
        float[] greatest = frame.mutableTotals();
        for (int i = 0; i < count; i++) {
            greatest[lanes[i]] = Math.max(greatest[lanes[i]], x.apply(x.values[i]));
        }
    }

    @Override
    void finish(Frame frame, float scale, boolean complement, float[] out, int outOffset) {
        frame.kernels.normalize(frame.mutableTotals(), scale, complement, out, outOffset, frame.lanes);
    }
}
