package dev.pnorm.bench.topk;

import dev.pnorm.bench.Bench;
import dev.pnorm.bench.Suite;
import dev.pnorm.bench.peer.Rivals;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The best 10 and 1,000 text documents, beside Lucene. */
public final class TopKSuite implements Suite {
    @Override
    public void run(Bench bench) throws Exception {
        List<String> sets = Stream.of("or", "and", "nested", "long")
                .filter(bench.inputs()::hasQueries)
                .toList();
        List<String> words = Stream.of("/10", "/1000")
                .flatMap(k -> sets.stream().map(set -> set + k))
                .toList();
        bench.compare(TopKContest.class, words)
                .withTails()
                .against(Rivals.LUCENE_SHOULD, Rivals.LUCENE_STRICT, Rivals.EXHAUSTIVE, TopKContest.FRACTIONAL_P);

        // In JVMs of their own, so that Lucene's code for the cases above is compiled for terms alone.
        List<String> others = new ArrayList<>();
        if (bench.inputs().hasQueries("phrase")) {
            others.add("phrase/10");
        }
        if (bench.inputs().hasQueries("prefix") || sets.contains("or")) {
            others.add("prefix/10");
        }
        if (bench.data()
                .filter(data -> Files.exists(data.resolve(TopKContest.STRATEGIES)))
                .isPresent()) {
            bench.inputs().givenCorpus().ifPresent(english -> others.add("reviews/10"));
            others.add(TopKContest.PUBMED + "/10");
        } else {
            Bench.progress("left out the review strategies: --data names no folder with " + TopKContest.STRATEGIES);
        }
        bench.compare(TopKContest.class, others).against(Rivals.LUCENE_SHOULD, Rivals.LUCENE_STRICT, Rivals.EXHAUSTIVE);
    }
}
