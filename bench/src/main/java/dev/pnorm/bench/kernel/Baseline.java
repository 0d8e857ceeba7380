package dev.pnorm.bench.kernel;

import dev.pnorm.Query;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The loops that one would write without pnorm. What depends on the query alone is worked out beforehand, untimed. */
enum Baseline {
    /** The formula as it is printed, with {@link Math#pow}. */
    TEXTBOOK {
        @Override
        void apply(Operator operator) {
            textbook(operator, 0);
        }
    },

    /** The same loop on vectors, with {@link VectorOperators#POW}. Its floats underflow at large p. */
    VECTOR_POW {
        @Override
        void apply(Operator operator) {
            float[][] columns = operator.columns;
            float p = (float) operator.p;
            float slope = operator.and ? -1 : 1;
            float intercept = operator.and ? 1 : 0;
            int bound = FLOATS.loopBound(operator.out.length);
            for (int i = 0; i < bound; i += FLOATS.length()) {
                FloatVector sum = FloatVector.zero(FLOATS);
                for (int j = 0; j < columns.length; j++) {
                    FloatVector x = FloatVector.fromArray(FLOATS, columns[j], i)
                            .mul(slope)
                            .add(intercept);
                    sum = Double.isInfinite(p)
                            ? sum.max(x.mul(operator.shares[j]))
                            : sum.add(x.lanewise(VectorOperators.POW, p).mul(operator.shares[j]));
                }
                FloatVector norm = Double.isInfinite(p) ? sum : sum.lanewise(VectorOperators.POW, 1 / p);
                norm.mul(slope).add(intercept).intoArray(operator.out, i);
            }
            textbook(operator, bound);
        }
    },

    /** No scoring at all: only the sum of the columns, which is what memory allows. */
    READ {
        @Override
        void apply(Operator operator) {
            float[][] columns = operator.columns;
            int bound = FLOATS.loopBound(operator.out.length);
            for (int i = 0; i < bound; i += FLOATS.length()) {
                FloatVector sum = FloatVector.zero(FLOATS);
                for (float[] column : columns) {
                    sum = sum.add(FloatVector.fromArray(FLOATS, column, i));
                }
                sum.intoArray(operator.out, i);
            }
            for (int i = bound; i < operator.out.length; i++) {
                operator.out[i] = 0;
                for (float[] column : columns) {
                    operator.out[i] += column[i];
                }
            }
        }
    };

    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;

    /** An AND or OR over columns. A share is a^p / Σ a^p, or a / max a for infinite p. */
    record Operator(boolean and, double p, float[][] columns, float[] shares, float[] out) {}

    abstract void apply(Operator operator);

    /** Returns the work of scoring all documents, an operator at a time. */
    Callable<float[]> prepare(Workload workload) {
        List<Operator> operators = new ArrayList<>();
        float[] scores = plan(workload.query(), workload, operators);
        return () -> {
            for (Operator operator : operators) {
                apply(operator);
            }
            return scores;
        };
    }

    private static float[] plan(Query query, Workload workload, List<Operator> operators) {
        if (query instanceof Query.Weighted weighted) {
            return plan(weighted.query(), workload, operators);
        }
        if (query instanceof Query.Term term) {
            return Objects.requireNonNull(workload.columns().get(term.text()));
        }
        List<Query> operands = query instanceof Query.And and ? and.operands() : ((Query.Or) query).operands();
        double p = workload.p();
        double[] powers = operands.stream()
                .mapToDouble(operand -> operand instanceof Query.Weighted weighted ? weighted.weight() : 1)
                .map(weight -> Double.isInfinite(p) ? weight : Math.pow(weight, p))
                .toArray();
        double whole = Double.isInfinite(p)
                ? Arrays.stream(powers).max().orElseThrow()
                : Arrays.stream(powers).sum();
        float[][] columns = new float[powers.length][];
        float[] shares = new float[powers.length];
        for (int j = 0; j < powers.length; j++) {
            columns[j] = plan(operands.get(j), workload, operators);
            shares[j] = (float) (powers[j] / whole);
        }
        float[] out = new float[workload.documents()];
        operators.add(new Operator(query instanceof Query.And, p, columns, shares, out));
        return out;
    }

    private static void textbook(Operator operator, int from) {
        float[][] columns = operator.columns;
        double p = operator.p;
        for (int i = from; i < operator.out.length; i++) {
            double sum = 0;
            for (int j = 0; j < columns.length; j++) {
                double x = operator.and ? 1 - columns[j][i] : columns[j][i];
                sum = Double.isInfinite(p)
                        ? Math.max(sum, operator.shares[j] * x)
                        : sum + operator.shares[j] * Math.pow(x, p);
            }
            double norm = Double.isInfinite(p) ? sum : Math.pow(sum, 1 / p);
            operator.out[i] = (float) (operator.and ? 1 - norm : norm);
        }
    }
}
