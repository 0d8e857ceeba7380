package dev.pnorm.bench.lucene;

import dev.pnorm.bench.Bench;
import dev.pnorm.bench.Suite;
import java.util.List;
import java.util.stream.Stream;

/** The p-norm query for Lucene, beside BM25 and beside the same formula as a function score. */
public final class LuceneSuite implements Suite {
    @Override
    public void run(Bench bench) throws Exception {
        List<String> sets = Stream.of("or", "and", "nested", "long")
                .filter(bench.inputs()::hasQueries)
                .toList();
        bench.compare(LuceneContest.class, cases(sets, "/10", "/1000")).against(LuceneContest.BM25);
        bench.compare(LuceneContest.class, cases(sets, "/10" + LuceneContest.FRACTIONAL_P))
                .against(LuceneContest.FUNCTION_SCORE);
    }

    private static List<String> cases(List<String> sets, String... endings) {
        return Stream.of(endings)
                .flatMap(ending -> sets.stream().map(set -> set + ending))
                .toList();
    }
}
