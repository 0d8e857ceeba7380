package dev.pnorm.lucene;

import dev.pnorm.eval.Node;
import java.util.List;

/**
 * A weighted sum that no score exceeds: {@code score <= constant + sum(slope(slot) * weight(slot))}.
 *
 * <p>A sum can be added up a posting at a time, so it sifts out most documents before they cost the evaluator a lane.
 * An AND is at most the weighted mean of its operands, an OR is a norm and so at most the sum of what its operands
 * would give alone, and a NOT is at most 1.
 */
final class LinearBound {
    /** Covers the rounding of a float sum over as many terms as a query can have. */
    private static final float RELATIVE_SLACK = 1e-3f;

    /** Twice the most by which the evaluator differs from the formula. */
    private static final float ABSOLUTE_SLACK = 2e-5f;

    private final float[] slopes;
    private final boolean[] wanted;
    private double constant;

    LinearBound(Node root, int slots) {
        slopes = new float[slots];
        wanted = new boolean[slots];
        add(root, 1, false);
    }

    float slope(int slot) {
        return slopes[slot];
    }

    /** Says whether the slot stands under an even number of NOTs anywhere. */
    boolean wants(int slot) {
        return wanted[slot];
    }

    /** Returns a sum of slopes times weights that every document with at least this score reaches. */
    float sumNeededFor(float score) {
        return (float) (score * (1 - RELATIVE_SLACK) - ABSOLUTE_SLACK - constant);
    }

    private void add(Node node, double share, boolean negated) {
        switch (node) {
            case Node.Leaf leaf -> {
                slopes[leaf.slot()] += (float) share;
                wanted[leaf.slot()] |= !negated;
            }
            case Node.Not not -> {
                constant += share;
                add(not.operand(), 0, !negated);
            }
            case Node.Operator operator -> addOperands(operator, share, negated);
        }
    }

    private void addOperands(Node.Operator operator, double share, boolean negated) {
        double p = operator.p();
        double unit = heaviest(operator.operands());
        double norm = norm(operator.operands(), unit, p);
        if (!operator.and()) {
            for (Node.Operand operand : operator.operands()) {
                add(operand.node(), share * (operand.weight() / unit) / norm, negated);
            }
            return;
        }
        // At 1, a NOT takes nothing from an AND, which leaves the other operands just their part of the range.
        List<Node.Operand> others = operator.operands().stream()
                .filter(operand -> !(operand.node() instanceof Node.Not))
                .toList();
        double part = others.isEmpty() ? 0 : norm(others, unit, p) / norm;
        constant += share * (1 - part);
        double heaviest = heaviest(others);
        double total = sumOfPowers(others, p);
        for (Node.Operand operand : operator.operands()) {
            boolean isNot = operand.node() instanceof Node.Not;
            add(operand.node(), isNot ? 0 : share * part * power(operand.weight() / heaviest, p) / total, negated);
        }
    }

    /** Returns the p-norm of the operands' weights, as a multiple of {@code unit}. */
    private static double norm(List<Node.Operand> operands, double unit, double p) {
        return heaviest(operands) / unit * Math.pow(sumOfPowers(operands, p), 1 / p);
    }

    /** Takes weights relative to the heaviest, so that no power overflows. */
    private static double sumOfPowers(List<Node.Operand> operands, double p) {
        double heaviest = heaviest(operands);
        return operands.stream()
                .mapToDouble(operand -> power(operand.weight() / heaviest, p))
                .sum();
    }

    static double heaviest(List<Node.Operand> operands) {
        return operands.stream().mapToDouble(Node.Operand::weight).max().orElse(0);
    }

    /** Unlike {@link Math#pow}, takes 1 to the power of infinity to be 1. */
    private static double power(double base, double exponent) {
        return base == 1 ? 1 : Math.pow(base, exponent);
    }
}
