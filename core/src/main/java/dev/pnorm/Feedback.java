package dev.pnorm;

import dev.pnorm.index.DocumentWeights;
import dev.pnorm.index.Snapshot;
import dev.pnorm.syntax.Shape;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Improves a query from examples of what is wanted, in the manner of Rocchio.
 *
 * <pre>{@code
 * Query better = Feedback.on(index).refine(query, List.of("d3", "d8"), List.of("d1"));
 * }</pre>
 *
 * <p>The result is an ordinary query, {@code (original) AND^1 (term^w OR^1 ...)}: the mean of the original, reweighted,
 * and the terms that best mark out the relevant documents. Filters stay as they are, and a document that did not match
 * strictly before does not now. Instances are immutable.
 */
public final class Feedback {
    /** The number of terms added unless {@link #terms} says otherwise. */
    public static final int DEFAULT_TERMS = 20;

    /** What a document that is not relevant counts for, against 1 for one that is. They have less in common. */
    private static final double OTHERS_SHARE = 0.25;

    /** The most by which one round of feedback multiplies or divides a weight. */
    private static final double MAX_FACTOR = 1.5;

    /** Enough digits for the ranking, and few enough for a person to read. */
    private static final MathContext WEIGHT_DIGITS = new MathContext(2);

    private final Index index;
    private final int terms;

    private Feedback(Index index, int terms) {
        this.index = index;
        this.terms = terms;
    }

    /** Returns feedback that learns from the documents of an index. */
    public static Feedback on(Index index) {
        return new Feedback(index, DEFAULT_TERMS);
    }

    /** Returns this feedback, adding at most {@code count} terms. With 0 it only reweights. */
    public Feedback terms(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("the number of terms to add is 0 or more, but is " + count);
        }
        return new Feedback(index, count);
    }

    /** Returns the search's query, refined as if the hits that the search returns were all relevant. */
    public Query expand(Search search) {
        int[] top = index.search(search).stream().mapToInt(Hit::document).toArray();
        return refine(search.query(), new Marks(top, new int[0]));
    }

    /**
     * Returns the query, refined from the ids of documents marked relevant and not relevant. Either may be empty.
     *
     * @throws IllegalArgumentException if an id is not in the index, or is marked both ways
     */
    public Query refine(Query query, Collection<String> relevant, Collection<String> notRelevant) {
        Marks marks = new Marks(numbers(relevant), numbers(notRelevant));
        for (int document : marks.others) {
            if (Arrays.binarySearch(marks.relevant, document) >= 0) {
                throw new IllegalArgumentException("'" + index.id(document) + "' is marked both relevant and not");
            }
        }
        return refine(query, marks);
    }

    private Query refine(Query query, Marks marks) {
        if (query instanceof Query.Filtered filtered) {
            return new Query.Filtered(refine(filtered.query(), marks), filtered.required(), filtered.excluded());
        }
        Query reweighted = reweight(Shape.unweighted(query), UnaryOperator.identity(), marks);
        List<Query> added = bestTerms(marks);
        return added.isEmpty() ? reweighted : Query.and(1, reweighted, Query.or(1, added));
    }

    /**
     * Favours the alternatives in each OR that tell the marked documents apart. The operands of an AND keep their
     * weights: they are what the user asks for, and a few documents are poor evidence that one matters less.
     */
    private Query reweight(Query query, UnaryOperator<Query> inField, Marks marks) {
        if (query instanceof Query.Or or) {
            return Query.or(or.p(), reweight(or.operands(), inField, marks));
        }
        if (query instanceof Query.Field field) {
            return field.mapOperands(inner -> reweight(inner, q -> Query.field(field.name(), q), marks));
        }
        return query instanceof Query.And || query instanceof Query.Weighted
                ? query.mapOperands(operand -> reweight(operand, inField, marks))
                : query;
    }

    private List<Query> reweight(List<Query> operands, UnaryOperator<Query> inField, Marks marks) {
        double[] merits = operands.stream()
                .mapToDouble(operand -> merit(inField.apply(operand), marks))
                .toArray();
        double largest = Arrays.stream(merits).map(Math::abs).reduce(Double.MIN_NORMAL, Math::max);
        List<Query> result = new ArrayList<>();
        for (int i = 0; i < merits.length; i++) {
            Query operand = operands.get(i);
            double weight = operand instanceof Query.Weighted weighted ? weighted.weight() : 1;
            Query inner = reweight(Shape.unweighted(operand), inField, marks);
            double factor = StrictMath.pow(MAX_FACTOR, merits[i] / largest);
            result.add(factor == 1 ? withWeight(inner, weight) : withWeight(inner, rounded(weight * factor)));
        }
        return result;
    }

    private double merit(Query query, Marks marks) {
        PreparedSearch search = index.prepare(Search.of(query));
        return meanScore(search, marks.relevant) - OTHERS_SHARE * meanScore(search, marks.others);
    }

    private static double meanScore(PreparedSearch search, int[] documents) {
        float[] scores = new float[documents.length];
        search.score(documents, scores);
        double mean = 0;
        for (float score : scores) {
            mean += (double) score / scores.length;
        }
        return mean;
    }

    private List<Query> bestTerms(Marks marks) {
        Snapshot snapshot = index.snapshot;
        Map<String, Candidate> candidates = new HashMap<>();
        for (int document : marks.relevant) {
            DocumentWeights.forEachStored(snapshot, document, (key, stored) -> {
                Candidate candidate = candidates.computeIfAbsent(key, Candidate::new);
                candidate.merit += (double) stored / marks.relevant.length;
                candidate.relevantDocuments++;
            });
        }
        for (int document : marks.others) {
            DocumentWeights.forEachStored(snapshot, document, (key, stored) -> {
                Candidate candidate = candidates.get(key);
                if (candidate != null) {
                    candidate.merit -= OTHERS_SHARE * stored / marks.others.length;
                }
            });
        }
        candidates.values().forEach(candidate -> candidate.merit *= DocumentWeights.factor(snapshot, candidate.key));
        List<Candidate> best = candidates.values().stream()
                .filter(candidate -> candidate.merit > 0 && !candidate.key.isEmpty())
                .sorted(Comparator.comparingDouble((Candidate candidate) -> -candidate.merit)
                        .thenComparing(candidate -> candidate.key))
                // A term that only the marked documents have would find nothing new.
                .filter(candidate -> snapshot.frequency(candidate.key) > candidate.relevantDocuments)
                .limit(terms)
                .toList();
        return best.stream()
                .map(candidate -> withWeight(
                        Query.term(DocumentWeights.spelling(snapshot, candidate.key)),
                        rounded(candidate.merit / best.get(0).merit)))
                .toList();
    }

    private int[] numbers(Collection<String> ids) {
        return ids.stream().mapToInt(this::number).sorted().distinct().toArray();
    }

    private int number(String id) {
        int number = index.numberOf(id);
        if (number < 0) {
            throw new IllegalArgumentException("no document has the id '" + id + "'");
        }
        return number;
    }

    private static double rounded(double weight) {
        return new BigDecimal(weight).round(WEIGHT_DIGITS).doubleValue();
    }

    private static Query withWeight(Query query, double weight) {
        return weight == 1 ? query : query.weight(weight);
    }

    private static final class Marks {
        final int[] relevant;
        final int[] others;

        Marks(int[] relevant, int[] others) {
            this.relevant = relevant;
            this.others = others;
        }
    }

    private static final class Candidate {
        final String key;
        double merit;
        int relevantDocuments;

        Candidate(String key) {
            this.key = key;
        }
    }
}
