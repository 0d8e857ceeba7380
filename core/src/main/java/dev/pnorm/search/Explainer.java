package dev.pnorm.search;

import dev.pnorm.Backend;
import dev.pnorm.Explanation;
import dev.pnorm.Model;
import dev.pnorm.eval.Inputs;
import dev.pnorm.eval.Node;
import dev.pnorm.eval.Program;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Explains a score by running the evaluator on every subtree, so each value shown is the one that a search computes. */
public final class Explainer {
    private final Plan plan;
    private final SegmentScorer scorer;
    private final Inputs weights;

    private Explainer(Plan plan, SegmentScorer scorer, int number) {
        this.plan = plan;
        this.scorer = scorer;
        int segment = plan.snapshot.segmentOf(number);
        int document = plan.snapshot.documentIn(segment, number);
        weights = (slot, negated, tile) ->
                tile.constant(plan.slots[slot].column(segment).weight(document), plan.slots[slot].factor());
    }

    /** Explains the score of the numbered document. */
    public static Explanation explain(Plan plan, int number) {
        try (Workspace workspace = Workspace.open(plan, Backend.SCALAR)) {
            return new Explainer(plan, workspace.scorer, number).explain(plan.root, 1);
        }
    }

    private Explanation explain(Node node, double weight) {
        List<Explanation> parts = new ArrayList<>();
        String description;
        if (node instanceof Node.Operator operator) {
            operator.operands().forEach(operand -> parts.add(explain(operand.node(), operand.weight())));
            description = describe(operator);
        } else if (node instanceof Node.Not not) {
            parts.add(explain(not.operand(), 1));
            description = "NOT";
        } else {
            description = node.source().toString();
        }
        scorer.evaluator.evaluate(Program.compile(node, plan.model), scorer.kernels, weights, 1, scorer.scores, 0);
        return new Explanation(
                weight == 1 ? description : description + ", weight " + plain(weight), scorer.scores[0], parts);
    }

    private String describe(Node.Operator operator) {
        String name = operator.and() ? "AND" : "OR";
        return plan.model.equals(Model.PNORM) ? name + "^" + plain(operator.p()) : name + " (" + plan.model + ")";
    }

    private static String plain(double number) {
        return Double.isInfinite(number)
                ? "inf"
                : BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
