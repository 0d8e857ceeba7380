package dev.pnorm.eval;

import static dev.pnorm.kernel.Kernels.ZEROS;

import dev.pnorm.kernel.Kernels;
import dev.pnorm.kernel.Operand;

/** The operator of the mixed min and max model: c times the greatest operand plus 1 − c times the least. */
final class MixedMinMax extends Norm {
    private final float ofGreatest;
    private final float ofLeast;

    MixedMinMax(double c) {
        this.ofGreatest = (float) c;
        this.ofLeast = (float) (1 - c);
    }

    @Override
    boolean ignoresZeros() {
        return false;
    }

    @Override
    void add(Operand x, Frame frame) {
        Kernels kernels = frame.kernels;
        float[] least = frame.row(1);
        kernels.max(x, frame.totals(), frame.nextTotals(), frame.lanes);
        if (frame.held++ == 0) {
            kernels.add(x, ZEROS, least, frame.lanes);
        } else {
            kernels.add(x, ZEROS, frame.row(2), frame.lanes);
            kernels.order(frame.row(2), least, frame.lanes);
        }
    }

    @Override
    void finish(Frame frame, float scale, boolean complement, float[] out, int outOffset) {
        Kernels kernels = frame.kernels;
        float[] mix = frame.row(1);
        kernels.add(frame.operand.set(mix, 0, 1, 0, ofLeast), ZEROS, mix, frame.lanes);
        kernels.add(frame.operand.set(frame.totals(), 0, 1, 0, ofGreatest), mix, mix, frame.lanes);
        kernels.normalize(mix, scale, complement, out, outOffset, frame.lanes);
    }
}
