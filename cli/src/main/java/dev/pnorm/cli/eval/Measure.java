package dev.pnorm.cli.eval;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** A named figure for one query's ranking. */
public record Measure(String name, ToDoubleFunction<JudgedRanking> function) {
    /** Average precision, whose mean over queries is what runs are compared by. */
    public static final Measure MAP = new Measure("MAP", JudgedRanking::averagePrecision);

    /** Returns the measures that reports show. */
    public static List<Measure> standard(int recallDepth) {
        return List.of(
                MAP,
                new Measure("P@10", ranking -> ranking.precision(10)),
                new Measure("nDCG@10", ranking -> ranking.ndcg(10)),
                new Measure("nDCG", ranking -> ranking.ndcg(Integer.MAX_VALUE)),
                new Measure("R@" + recallDepth, ranking -> ranking.recall(recallDepth)),
                new Measure("3-point", JudgedRanking::threePointPrecision));
    }
}
