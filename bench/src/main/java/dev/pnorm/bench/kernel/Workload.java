package dev.pnorm.bench.kernel;

import dev.pnorm.Backend;
import dev.pnorm.ColumnScorer;
import dev.pnorm.Query;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;

/**
 * A query and its columns, as described by the name of a case. The default is an AND with p = 2 of 8 columns of 16,384
 * uniform weights, and each part of a name such as {@code or/p=2.7/operands=32} changes one thing.
 */
record Workload(Query query, Map<String, float[]> columns, int documents, double p) {
    static Workload named(String name) {
        List<String> parts = List.of(name.split("/", -1));
        double p = setting(parts, "p", 2);
        int documents = (int) setting(parts, "documents", parts.contains("large") ? 4_000_000 : 16_384);
        SplittableRandom random = new SplittableRandom(1983);
        Map<String, float[]> columns = new LinkedHashMap<>();
        List<Query> operands = new ArrayList<>();
        for (int i = 0; i < setting(parts, "operands", 8); i++) {
            float[] column = new float[documents];
            for (int document = 0; document < documents; document++) {
                column[document] = weight(parts, random);
            }
            columns.put("t" + i, column);
            Query term = Query.term("t" + i);
            operands.add(parts.contains("weighted") ? term.weight(0.2 + random.nextDouble()) : term);
        }
        if (parts.contains("nested")) {
            int half = operands.size() / 2;
            operands = List.of(
                    Query.or(p, operands.subList(0, half)), Query.or(p, operands.subList(half, operands.size())));
        }
        return new Workload(
                parts.contains("or") ? Query.or(p, operands) : Query.and(p, operands), columns, documents, p);
    }

    /** Returns the work of scoring all documents with pnorm. */
    Callable<float[]> scoring(Backend backend) {
        ColumnScorer.Prepared prepared =
                ColumnScorer.of(columns).backend(backend).prepare(query);
        float[] scores = new float[documents];
        return () -> {
            prepared.score(scores);
            return scores;
        };
    }

    private static float weight(List<String> parts, SplittableRandom random) {
        if (parts.contains("tiny")) {
            return (float) Math.pow(10, -45 * random.nextDouble());
        }
        return parts.contains("zeros") && random.nextBoolean() ? 0 : (float) random.nextDouble();
    }

    private static double setting(List<String> parts, String name, double standard) {
        for (String part : parts) {
            if (part.startsWith(name + "=")) {
                return Double.parseDouble(part.substring(name.length() + 1).replace("inf", "Infinity"));
            }
        }
        return standard;
    }
}
