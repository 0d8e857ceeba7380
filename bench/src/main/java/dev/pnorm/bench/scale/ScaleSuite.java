package dev.pnorm.bench.scale;

import dev.pnorm.Index;
import dev.pnorm.Query;
import dev.pnorm.Search;
import dev.pnorm.bench.Bench;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.QuerySampler;
import dev.pnorm.bench.Suite;
import dev.pnorm.bench.Task;
import dev.pnorm.bench.ZipfCorpus;
import dev.pnorm.bench.peer.Corpus;
import dev.pnorm.bench.peer.Rivals;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.util.IOUtils;

/** Generated corpora of a thousand, a million and ten million documents. The last two follow --documents. */
public final class ScaleSuite implements Suite {
    private static final int SMALL = 1000;
    private static final int GROWTH = 10;
    private static final int K = 10;
    /** The same job on a tenth of the documents, ten times over: a ratio of 1 means that cost grows in proportion. */
    private static final String TENTHS = "ten-tenths";

    @Override
    public void run(Bench bench) throws Exception {
        bench.compare(Sizes.class, cases("small")).against(Rivals.LUCENE_SHOULD);
        if (bench.wants("index/large")) {
            int size = bench.inputs().documents();
            Footprint usual = footprint(bench, size);
            Footprint large = footprint(bench, GROWTH * size);
            bench.report("index/large", TENTHS, (double) large.cpuNanos(), (double) GROWTH * usual.cpuNanos());
        }
        bench.compare(Sizes.class, cases("large")).against(TENTHS);
    }

    private static List<String> cases(String size) {
        return Stream.of("or", "and", "nested", "long")
                .map(set -> set + "/" + size)
                .toList();
    }

    private static Footprint footprint(Bench bench, int size) throws IOException, InterruptedException {
        Bench.progress("indexing " + size + " documents");
        Footprint index = Footprint.measure(size, true)
                .orElseThrow(() -> new IllegalArgumentException("out of heap; raise -Xmx in JAVA_OPTS"));
        bench.note(String.format(Locale.ROOT, "%,d documents: %d bytes of heap each", size, index.bytes() / size));
        return index;
    }

    static Corpus generated(int documents) {
        return Corpus.generated("zipf", false, documents, () -> new ZipfCorpus()::next);
    }

    /** The same queries at each size. */
    public static final class Sizes implements Contest {
        private final Rivals small = new Rivals(generated(SMALL));
        private final Rivals usual;
        private final Rivals large;

        /** Generates nothing yet. */
        public Sizes(Inputs inputs) {
            usual = new Rivals(generated(inputs.documents()));
            large = new Rivals(generated(GROWTH * inputs.documents()));
        }

        @Override
        public void check(String caseName) throws IOException {
            if (caseName.endsWith("/small")) {
                small.check(queries(caseName), K);
                return;
            }
            for (Query query : queries(caseName)) {
                usual.checkPruning(Search.of(query).top(K), query);
                large.checkPruning(Search.of(query).top(K), query);
            }
        }

        @Override
        public Task task(String caseName, String contender) throws IOException {
            if (!contender.equals(TENTHS)) {
                return (caseName.endsWith("/small") ? small : large).top(contender, queries(caseName), K);
            }
            // Ten different queries to a step, since one query repeated would find its columns in the CPU's cache.
            Index index = usual.pnorm();
            List<Query> queries = queries(caseName);
            return Task.each(IntStream.range(0, queries.size()).boxed().toList(), step -> {
                int hits = 0;
                for (int i = GROWTH * step; i < GROWTH * (step + 1); i++) {
                    hits += index.search(queries.get(i % queries.size()), K).size();
                }
                return hits;
            });
        }

        private static List<Query> queries(String caseName) throws IOException {
            String file = caseName.substring(0, caseName.indexOf('/')) + ".tsv";
            return Inputs.queries(QuerySampler.folder(ZipfCorpus.file(SMALL)).resolve(file), Query.DEFAULT_P);
        }

        @Override
        public void close() throws IOException {
            IOUtils.close(small, usual, large);
        }
    }
}
