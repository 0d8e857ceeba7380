package dev.pnorm.testing;

import dev.pnorm.Model;
import dev.pnorm.Query;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The formulas in double precision, as plainly as they can be written. It shares no code with the evaluator. */
public final class Reference {
    private Reference() {}

    /** Returns the p-norm score of a document, given its weight for each term. */
    public static double score(Query query, ToDoubleFunction<String> document) {
        return score(query, Model.PNORM, document);
    }

    /** Returns the score of a document, given its weight for each term. Filters do not score. */
    public static double score(Query query, Model model, ToDoubleFunction<String> document) {
        if (query instanceof Query.Term term) {
            double weight = document.applyAsDouble(term.text());
            return model.binary() ? Math.signum(weight) : weight;
        }
        if (query instanceof Query.Filtered filtered) {
            return score(filtered.query(), model, document);
        }
        if (query instanceof Query.Weighted weighted) {
            return score(weighted.query(), model, document);
        }
        if (query instanceof Query.Not not) {
            return 1 - score(not.operand(), model, document);
        }
        if (query instanceof Query.And and) {
            return operator(true, and.p(), and.operands(), model, document);
        }
        Query.Or or = (Query.Or) query;
        return operator(false, or.p(), or.operands(), model, document);
    }

    private static double operator(
            boolean and, double p, List<Query> operands, Model model, ToDoubleFunction<String> document) {
        double[] a = new double[operands.size()];
        double[] ax = new double[a.length];
        for (int i = 0; i < a.length; i++) {
            double x = score(operands.get(i), model, document);
            a[i] = operands.get(i) instanceof Query.Weighted weighted && !model.binary() ? weighted.weight() : 1;
            ax[i] = a[i] * (and ? 1 - x : x);
        }
        double c = and ? model.andCoefficient() : model.orCoefficient();
        double ratio = norm(ax, model, p, c) / norm(a, model, p, c);
        return Math.min(1, Math.max(0, and ? 1 - ratio : ratio));
    }

    private static double norm(double[] values, Model model, double p, double c) {
        Arrays.sort(values);
        double max = values[values.length - 1];
        return switch (model.kind()) {
            case BOOLEAN, FUZZY -> max;
            case VECTOR -> Arrays.stream(values).sum();
            case MMM -> c * max + (1 - c) * values[0];
            case PAICE -> Arrays.stream(values).reduce(0, (lower, value) -> value + c * lower);
            case PNORM -> {
                double sum = 0;
                for (double value : values) {
                    sum += Math.pow(value / max, p);
                }
                yield max == 0 || Double.isInfinite(p) ? max : max * Math.pow(sum, 1 / p);
            }
        };
    }
}
