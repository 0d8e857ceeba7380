package dev.pnorm.cli.eval;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** One query's ranking beside its judgments, measured by trec_eval's definitions. A grade above 0 is relevant. */
public final class JudgedRanking {
    /** The ranks, from 1, of the relevant documents that were retrieved. */
    private final int[] ranks;

    /** The grades at those ranks. */
    private final int[] grades;

    /** The grades of all the relevant documents, best first. */
    private final int[] idealGrades;

    /** Takes document ids, best first, and the grades of the judged documents, at least one of them relevant. */
    public JudgedRanking(List<String> ranking, Map<String, Integer> judged) {
        ranks = IntStream.rangeClosed(1, ranking.size())
                .filter(rank -> judged.getOrDefault(ranking.get(rank - 1), 0) > 0)
                .toArray();
        grades = IntStream.of(ranks)
                .map(rank -> judged.getOrDefault(ranking.get(rank - 1), 0))
                .toArray();
        idealGrades = judged.values().stream()
                .filter(grade -> grade > 0)
                .sorted(Comparator.reverseOrder())
                .mapToInt(Integer::intValue)
                .toArray();
        if (idealGrades.length == 0) {
            throw new IllegalArgumentException("a ranking cannot be measured without a relevant document");
        }
    }

    /** Returns the number of relevant documents, retrieved or not. */
    public int relevant() {
        return idealGrades.length;
    }

    /** Returns the mean of the precision at each relevant document, which is 0 for one not retrieved. */
    public double averagePrecision() {
        return IntStream.range(0, ranks.length)
                        .mapToDouble(this::precisionAtRelevant)
                        .sum()
                / relevant();
    }

    /** Returns the share of the first k ranks that hold a relevant document. */
    public double precision(int k) {
        return (double) relevantWithin(k) / k;
    }

    /** Returns the share of the relevant documents that are in the first k ranks. */
    public double recall(int k) {
        return (double) relevantWithin(k) / relevant();
    }

    /** Returns the normalised discounted cumulative gain of the first k ranks, with a grade as the gain. */
    public double ndcg(int k) {
        double actual = IntStream.range(0, relevantWithin(k))
                .mapToDouble(i -> grades[i] / Math.log1p(ranks[i]))
                .sum();
        double ideal = IntStream.range(0, Math.min(k, relevant()))
                .mapToDouble(i -> idealGrades[i] / Math.log1p(i + 1))
                .sum();
        return actual / ideal;
    }

    /** Returns the best precision at a recall of {@code tenths} / 10 or more. */
    public double interpolatedPrecision(int tenths) {
        return IntStream.range(0, ranks.length)
                .filter(i -> 10L * (i + 1) >= (long) tenths * relevant())
                .mapToDouble(this::precisionAtRelevant)
                .reduce(0, Math::max);
    }

    /** Returns the mean interpolated precision at recalls of 0.2, 0.5 and 0.8. */
    public double threePointPrecision() {
        return (interpolatedPrecision(2) + interpolatedPrecision(5) + interpolatedPrecision(8)) / 3;
    }

    private double precisionAtRelevant(int i) {
        return (i + 1.0) / ranks[i];
    }

    private int relevantWithin(int k) {
        return (int) IntStream.of(ranks).filter(rank -> rank <= k).count();
    }
}
