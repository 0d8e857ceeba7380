package dev.pnorm.lucene;

import dev.pnorm.Backend;
import dev.pnorm.Model;
import dev.pnorm.eval.Evaluator;
import dev.pnorm.eval.Inputs;
import dev.pnorm.eval.Node;
import dev.pnorm.eval.Program;
import dev.pnorm.kernel.KernelChoice;
import dev.pnorm.kernel.Kernels;

/** A tree compiled for the core's evaluator, with Lucene's boost. Safe for concurrent use. */
record Scoring(Program program, Kernels kernels, float boost) {
    /** An evaluator costs more to allocate than a short query takes, and holds nothing from one call to the next. */
    private static final ThreadLocal<Evaluator> EVALUATORS = ThreadLocal.withInitial(Evaluator::new);

    Scoring(Node root, float boost) {
        this(Program.compile(root, Model.PNORM), KernelChoice.kernels(Backend.AUTO), boost);
    }

    /** Writes the model's scores, without the boost. */
    void evaluate(Inputs inputs, int lanes, float[] scores) {
        EVALUATORS.get().evaluate(program, kernels, inputs, lanes, scores, 0);
    }

    float boosted(float score) {
        return score * boost;
    }
}
