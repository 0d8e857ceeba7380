package dev.pnorm.eval;

import dev.pnorm.eval.Program.Input;
import dev.pnorm.eval.Program.Step;
import dev.pnorm.kernel.Kernels;
import java.util.Arrays;

/**
 * Runs {@link Program}s over tiles of lanes. A lane is a document or a block of them, and never affects another lane.
 * No score falls when a weight rises (or, under NOT, falls), so the score of maxima is an exact upper bound.
 *
 * <p>An evaluator is only scratch space. It serves any program, on one thread at a time, and once warm allocates nothing.
 */
public final class Evaluator {
    /** The most lanes in one evaluation. */
    public static final int MAX_LANES = Kernels.MAX_LANES;

    private final Tile tile = new Tile();
    private final float[] result = new float[Frame.CAPACITY];
    private Frame[] frames = new Frame[0];

    /** Creates an evaluator, whose scratch space grows with the depth of the programs that it meets. */
    public Evaluator() {}

    /** Writes the scores of 1 to {@link #MAX_LANES} lanes to {@code out}, and nothing beyond them. */
    public void evaluate(Program program, Kernels kernels, Inputs inputs, int lanes, float[] out, int outOffset) {
        Step root = program.root;
        Frame frame = accumulate(root, 0, kernels, inputs, lanes);
        if (lanes == Kernels.padded(lanes)) {
            root.norm().finish(frame, root.scale(), program.complement, out, outOffset);
        } else {
            root.norm().finish(frame, root.scale(), program.complement, result, 0);
            System.arraycopy(result, 0, out, outOffset, lanes);
        }
    }

    /** Lets go of the arrays that it was given. Call it before an evaluator is put by, if it may outlive them. */
    public void release() {
        tile.release();
        for (Frame frame : frames) {
            frame.release();
        }
    }

    private Frame accumulate(Step step, int depth, Kernels kernels, Inputs inputs, int lanes) {
        Frame frame = frame(depth);
        frame.reset(kernels, lanes);
        Norm norm = step.norm();
        for (Input input : step.inputs()) {
            Step inner = input.step();
            if (inner == null) {
                inputs.load(input.slot(), input.negated(), tile);
                tile.addTo(norm, input.complement(), input.weight(), frame);
                continue;
            }
            Frame innerFrame = accumulate(inner, depth + 1, kernels, inputs, lanes);
            if (innerFrame.isEmpty()) {
                norm.addConstant(input.complement() ? input.weight() : 0, frame);
            } else {
                inner.norm().finish(innerFrame, inner.scale(), input.complement(), result, 0);
                norm.add(frame.argument.set(result, 0, 1, 0, input.weight()), frame);
            }
        }
        return frame;
    }

    private Frame frame(int depth) {
        if (depth == frames.length) {
            frames = Arrays.copyOf(frames, depth + 1);
            frames[depth] = new Frame(Frame.CAPACITY);
        }
        return frames[depth];
    }
}
