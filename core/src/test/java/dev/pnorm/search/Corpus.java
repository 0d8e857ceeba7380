package dev.pnorm.search;

import dev.pnorm.Document;
import dev.pnorm.Query;
import dev.pnorm.Weighting;
import dev.pnorm.index.Deletions;
import dev.pnorm.index.LiveSegment;
import dev.pnorm.index.Schema;
import dev.pnorm.index.SegmentsBuilder;
import dev.pnorm.index.Snapshot;
import dev.pnorm.testing.RandomQueries;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Random weighted documents, both as plain maps and as a snapshot of several segments with deletions. */
record Corpus(List<Map<String, Float>> documents, Snapshot snapshot) {
    static final int TERMS = 24;

    /** Terms run from absent to universal, some come in runs, and some corpora have only three distinct weights. */
    static Corpus random(RandomQueries source, int size) {
        Random random = source.random();
        double[] densities =
                random.doubles(TERMS).map(u -> 2 * Math.pow(0.5 / size, u)).toArray();
        boolean ties = random.nextInt(3) == 0;
        Schema schema = Schema.of(null, Weighting.SATURATED, false);
        List<Map<String, Float>> live = new ArrayList<>();
        List<LiveSegment> segments = new ArrayList<>();
        for (int added = 0; added < size; ) {
            int length = random.nextBoolean() ? size - added : 1 + random.nextInt(size - added);
            double deleted = random.nextBoolean() ? 0 : random.nextDouble() / 2;
            SegmentsBuilder builder = new SegmentsBuilder(schema, List.of());
            IntStream.Builder dead = IntStream.builder();
            Map<String, Float> previous = Map.of();
            for (int document = 0; document < length; document++) {
                Map<String, Float> weights = new HashMap<>();
                for (int term = 0; term < TERMS; term++) {
                    boolean runsOn = term % 2 == 0 && previous.containsKey("t" + term) && random.nextBoolean();
                    if (runsOn || random.nextDouble() < densities[term]) {
                        weights.put("t" + term, ties ? (1 + random.nextInt(3)) / 4f : source.weight());
                    }
                }
                builder.add(Document.weighted("d" + added++, weights));
                previous = weights;
                if (random.nextDouble() < deleted) {
                    dead.add(document);
                } else {
                    live.add(weights);
                }
            }
            Deletions deletions = deleted == 0
                    ? Deletions.NONE
                    : Deletions.NONE.with(dead.build().toArray(), length);
            segments.add(LiveSegment.of(builder.finish().segments().get(0).segment(), deletions));
        }
        return new Corpus(live, new Snapshot(schema, segments));
    }

    double weight(int document, String term) {
        return documents.get(document).getOrDefault(term, 0f);
    }

    /** The strict reading, straight from its definition. */
    boolean matches(Query query, int document) {
        if (query instanceof Query.Term term) {
            return weight(document, term.text()) > 0;
        }
        if (query instanceof Query.Not not) {
            return !matches(not.operand(), document);
        }
        if (query instanceof Query.Weighted weighted) {
            return matches(weighted.query(), document);
        }
        return query instanceof Query.And and
                ? and.operands().stream().allMatch(operand -> matches(operand, document))
                : ((Query.Or) query).operands().stream().anyMatch(operand -> matches(operand, document));
    }

    /** Whether the document has a term under an even number of NOTs. */
    boolean hasWanted(Query query, boolean negated, int document) {
        if (query instanceof Query.Term) {
            return !negated && matches(query, document);
        }
        if (query instanceof Query.Not not) {
            return hasWanted(not.operand(), !negated, document);
        }
        if (query instanceof Query.Weighted weighted) {
            return hasWanted(weighted.query(), negated, document);
        }
        List<Query> operands = query instanceof Query.And and ? and.operands() : ((Query.Or) query).operands();
        return operands.stream().anyMatch(operand -> hasWanted(operand, negated, document));
    }
}
