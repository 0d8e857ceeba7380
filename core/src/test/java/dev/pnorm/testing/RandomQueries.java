package dev.pnorm.testing;

import dev.pnorm.Model;
import dev.pnorm.Query;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Seeded queries and weights over the terms t0, t1, …, leaning towards the values at which arithmetic goes wrong. */
public final class RandomQueries {
    /** One or more values for each way of computing a norm, and both sides of each change-over. */
    public static final double[] EXPONENTS = {
        1,
        1.001,
        1.5,
        2,
        2.4,
        2.7,
        3,
        4,
        5,
        7,
        9,
        10,
        10.9,
        11,
        12,
        15,
        16,
        33.3,
        100,
        1e3,
        1e5,
        4e6,
        5e6,
        1e300,
        Double.POSITIVE_INFINITY
    };

    private static final float[] EDGES = {
        1, Math.nextDown(1f), 0.9999f, 0.5f, Math.nextDown(0.5f), 0.25f, 1e-6f, 1e-20f, Float.MIN_VALUE, -0f
    };

    private final Random random;
    private final int terms;

    public RandomQueries(long seed, int terms) {
        this.random = new Random(seed);
        this.terms = terms;
    }

    public Random random() {
        return random;
    }

    /** Returns a query of AND, OR, NOT and query weights, with at most this many levels of operators. */
    public Query query(int depth) {
        Query query = depth == 0 ? Query.term("t" + random.nextInt(terms)) : operator(depth);
        return random.nextInt(6) == 0 ? Query.not(query) : query;
    }

    private Query operator(int depth) {
        int count = 2 + random.nextInt(random.nextInt(5) == 0 ? 10 : 3);
        boolean weighted = random.nextInt(3) == 0;
        List<Query> operands = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Query operand = query(random.nextBoolean() ? 0 : random.nextInt(depth));
            operands.add(weighted ? operand.weight(queryWeight()) : operand);
        }
        return random.nextBoolean() ? Query.and(p(), operands) : Query.or(p(), operands);
    }

    public double p() {
        return switch (random.nextInt(4)) {
            case 0 -> 2;
            case 1 -> 1 + 14 * StrictMath.pow(random.nextDouble(), 2);
            default -> EXPONENTS[random.nextInt(EXPONENTS.length)];
        };
    }

    public double queryWeight() {
        return StrictMath.pow(10, random.nextGaussian() * (random.nextInt(8) == 0 ? 3 : 0.4));
    }

    /** Returns the p-norm model about half of the time. */
    public Model model() {
        return switch (random.nextInt(16)) {
            case 0 -> Model.BOOLEAN;
            case 1 -> Model.VECTOR;
            case 2 -> Model.FUZZY;
            case 3 -> Model.MMM;
            case 4 -> Model.PAICE;
            case 5 -> Model.mmm(random.nextInt(5) / 4.0, random.nextInt(5) / 4.0);
            case 6 -> Model.paice(random.nextInt(5) / 4.0, StrictMath.pow(random.nextDouble(), 3));
            default -> Model.PNORM;
        };
    }

    /** Returns a document's weight for a term that it has. */
    public float weight() {
        return switch (random.nextInt(8)) {
            case 0 -> EDGES[random.nextInt(EDGES.length)];
            case 1 -> (float) StrictMath.pow(1e-6, random.nextDouble());
            default -> random.nextFloat();
        };
    }

    /** Returns a column for every term, from empty to full. */
    public Map<String, float[]> columns(int documents) {
        Map<String, float[]> columns = new LinkedHashMap<>();
        for (int term = 0; term < terms; term++) {
            double density = Math.min(1, 1.3 * StrictMath.pow(random.nextDouble(), 2));
            float[] column = new float[documents];
            for (int i = 0; i < documents; i++) {
                column[i] = random.nextDouble() < density ? weight() : 0;
            }
            columns.put("t" + term, column);
        }
        return columns;
    }
}
