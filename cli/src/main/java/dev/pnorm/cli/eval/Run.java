package dev.pnorm.cli.eval;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.inference.TTest;

/** The rankings that one way of searching gives for a set of queries, by query id. */
public record Run(String name, Map<String, JudgedRanking> rankings) {

    /** Returns the name of the p-norm run at a p, such as {@code p=1.5}. */
    public static String nameAt(double p) {
        return "p="
                + (Double.isInfinite(p)
                        ? "inf"
                        : BigDecimal.valueOf(p).stripTrailingZeros().toPlainString());
    }

    /** Returns the ranking for a query of this run. */
    public JudgedRanking ranking(String query) {
        return Objects.requireNonNull(rankings.get(query), query);
    }

    /** Returns the mean of a measure over the queries. */
    public double mean(Measure measure) {
        return StatUtils.mean(
                rankings.values().stream().mapToDouble(measure.function()).toArray());
    }

    /** Returns the relative gain in mean average precision: 0.5 is half as much again. NaN if the baseline's is 0. */
    public double gainOver(Run baseline) {
        double base = baseline.mean(Measure.MAP);
        return base == 0 ? Double.NaN : mean(Measure.MAP) / base - 1;
    }

    /** Returns the two-sided p-value of a paired t-test on average precision, or NaN with fewer than two queries. */
    public double pValueAgainst(Run baseline) {
        double[] differences = differencesFrom(baseline);
        if (differences.length < 2) {
            return Double.NaN;
        }
        return Arrays.stream(differences).allMatch(d -> d == 0) ? 1 : new TTest().tTest(0, differences);
    }

    /** Returns each query's average precision less the baseline's. */
    double[] differencesFrom(Run baseline) {
        return rankings.keySet().stream()
                .mapToDouble(id ->
                        ranking(id).averagePrecision() - baseline.ranking(id).averagePrecision())
                .toArray();
    }
}
