package dev.pnorm.eval;

import dev.pnorm.Model;
import dev.pnorm.kernel.Kernels;
import dev.pnorm.kernel.ScalarKernels;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A query tree with its arithmetic chosen and its constants worked out. Immutable, and safe to share. */
public final class Program {
    /** Rounding errors grow with the length of a float sum, so a longer one is taken in groups. */
    private static final int GROUP = 128;

    /** Below the inverse of any norm, and a power of two, so that scaling by it is exact and never capped. */
    private static final float SMALL_SCALE = 0x1p-63f;

    /** Query weights further apart count as this far, which keeps every norm of them a normal float. */
    private static final double LEAST_WEIGHT = 0x1p-60;

    /** One operator: {@code min(1, scale × norm of the inputs)}. NOT and the complements of AND are in the inputs. */
    record Step(Norm norm, Input[] inputs, float scale) {}

    /** The result of a step, or without one the weight in a slot; or one minus that; times a query weight. */
    record Input(@Nullable Step step, int slot, boolean negated, boolean complement, float weight) {
        Input with(boolean flip, double weight) {
            return new Input(step, slot, negated, complement ^ flip, (float) weight);
        }
    }

    final Step root;
    final boolean complement;

    private Program(Step root, boolean complement) {
        this.root = root;
        this.complement = complement;
    }

    /** Compiles a tree. If the model is {@link Model#binary binary}, the caller must supply weights of 0 and 1. */
    public static Program compile(Node root, Model model) {
        Input top = new Compiler(model).compile(root, false);
        Step step = top.step();
        return step != null
                ? new Program(step, top.complement())
                : new Program(new Step(Maximum.INSTANCE, new Input[] {top}, 1), false);
    }

    private static final class Compiler {
        private final Model model;
        private final Frame frame = new Frame(Kernels.MAX_WIDTH);
        private final float[] result = new float[1];

        Compiler(Model model) {
            this.model = model;
        }

        Input compile(Node node, boolean negated) {
            if (node instanceof Node.Leaf leaf) {
                return new Input(null, leaf.slot(), negated, false, 1);
            }
            if (node instanceof Node.Not not) {
                return compile(not.operand(), !negated).with(true, 1);
            }
            Node.Operator operator = (Node.Operator) node;
            List<Node.Operand> operands = operator.operands();
            Input[] inputs = new Input[operands.size()];
            double[] weights = new double[inputs.length];
            double greatest = 0;
            double least = Double.MAX_VALUE;
            for (int i = 0; i < inputs.length; i++) {
                inputs[i] = compile(operands.get(i).node(), negated).with(operator.and(), 1);
                // The strict set does not depend on query weights.
                weights[i] = model.binary() ? 1 : operands.get(i).weight();
                greatest = Math.max(greatest, weights[i]);
                least = Math.min(least, weights[i]);
            }
            for (int i = 0; i < inputs.length; i++) {
                weights[i] = Math.max(weights[i] / greatest, LEAST_WEIGHT);
            }
            Norm norm = Norm.of(model, operator.and(), operator.p(), greatest / least);
            return new Input(step(norm, inputs, weights), 0, negated, operator.and(), 1);
        }

        private Step step(Norm norm, Input[] inputs, double[] weights) {
            if (inputs.length > GROUP && !Double.isNaN(norm.exponent())) {
                return grouped(norm, inputs, weights);
            }
            double unit = norm.scale() / greatest(weights);
            for (int i = 0; i < inputs.length; i++) {
                inputs[i] = inputs[i].with(false, weights[i] * unit);
            }
            return new Step(norm, inputs, calibrate(norm, inputs));
        }

        /** A p-norm is exactly the p-norm of its groups, if each group weighs the p-norm of its weights. */
        private Step grouped(Norm norm, Input[] inputs, double[] weights) {
            Input[] groups = new Input[(inputs.length + GROUP - 1) / GROUP];
            double[] groupWeights = new double[groups.length];
            for (int g = 0; g < groups.length; g++) {
                int end = Math.min(inputs.length, (g + 1) * GROUP);
                double[] part = Arrays.copyOfRange(weights, g * GROUP, end);
                double greatest = greatest(part);
                double sum = 0;
                for (double weight : part) {
                    sum += StrictMath.pow(weight / greatest, norm.exponent());
                }
                groupWeights[g] = greatest * StrictMath.pow(sum, 1 / norm.exponent());
                groups[g] = new Input(step(norm, Arrays.copyOfRange(inputs, g * GROUP, end), part), 0, false, false, 1);
            }
            return step(norm, groups, groupWeights);
        }

        /**
         * Finds the inverse of the norm of the query weights. It is measured with the arithmetic that scoring uses, and
         * rounded up, so that operands that are all 1 give exactly 1, and an AND of absent terms exactly 0.
         */
        private float calibrate(Norm norm, Input[] inputs) {
            frame.reset(ScalarKernels.INSTANCE, 1);
            for (Input input : inputs) {
                norm.addConstant(input.weight(), frame);
            }
            norm.finish(frame, SMALL_SCALE, false, result, 0);
            float ofOnes = result[0] / SMALL_SCALE;
            float scale = 1 / ofOnes;
            return ofOnes * scale < 1 ? Math.nextUp(scale) : scale;
        }

        private static double greatest(double[] weights) {
            double greatest = 0;
            for (double weight : weights) {
                greatest = Math.max(greatest, weight);
            }
            return greatest;
        }
    }
}
