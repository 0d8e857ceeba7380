package dev.pnorm.bench.topk;

import dev.pnorm.Query;
import dev.pnorm.bench.Bench;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.Suite;
import dev.pnorm.bench.Task;
import dev.pnorm.bench.peer.Corpus;
import dev.pnorm.bench.peer.Rivals;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.lucene.util.IOUtils;

/**
 * The best 10 of a million weighted documents, beside Lucene's FeatureField. The ratio to {@code exhaustive} is what
 * pruning gains, and that to {@code scalar} what SIMD gains.
 */
public final class WeightedSuite implements Suite {
    @Override
    public void run(Bench bench) throws Exception {
        for (String kind : List.of("dense", "sparse")) {
            bench.compare(Items.class, List.of(kind + "/or", kind + "/and", kind + "/nested", kind + "/long"))
                    .against(
                            Rivals.LUCENE_SHOULD,
                            Rivals.LUCENE_STRICT,
                            Rivals.EXHAUSTIVE,
                            Rivals.SCALAR,
                            Rivals.SCALAR_EXHAUSTIVE);
        }
    }

    /** A case is a kind of document and a shape of query. */
    public static final class Items implements Contest {
        private static final int K = 10;

        private final Rivals dense;
        private final Rivals sparse;

        /** Generates nothing yet. */
        public Items(Inputs inputs) {
            int size = inputs.documents();
            dense = new Rivals(Corpus.generated("dense", true, size, () -> new WeightedItems(true, 1)));
            sparse = new Rivals(Corpus.generated("sparse", true, size, () -> new WeightedItems(false, 1)));
        }

        @Override
        public void check(String caseName) throws IOException {
            (isDense(caseName) ? dense : sparse).check(queries(caseName), K);
        }

        @Override
        public Task task(String caseName, String contender) throws IOException {
            return (isDense(caseName) ? dense : sparse).top(contender, queries(caseName), K);
        }

        private static boolean isDense(String caseName) {
            return caseName.startsWith("dense/");
        }

        private static List<Query> queries(String caseName) {
            WeightedItems items = new WeightedItems(isDense(caseName), 2);
            Supplier<Query> key = () -> Query.term(items.key());
            return switch (caseName.substring(caseName.indexOf('/') + 1)) {
                case "or" -> several(20, () -> Query.or(2, several(3, key)));
                case "and" -> several(20, () -> Query.and(2, several(3, key)));
                case "nested" -> several(10, () -> Query.and(2, several(3, () -> Query.or(2, several(3, key)))));
                default -> several(4, () -> Query.or(2, several(30, key)));
            };
        }

        private static List<Query> several(int count, Supplier<Query> query) {
            return Stream.generate(query).limit(count).toList();
        }

        @Override
        public void close() throws IOException {
            IOUtils.close(dense, sparse);
        }
    }
}
