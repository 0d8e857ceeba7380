package dev.pnorm.bench.breadth;

import dev.pnorm.bench.Bench;
import dev.pnorm.bench.Suite;
import java.util.List;
import java.util.stream.Stream;

/** Every feature on a hundredth, a tenth and the whole of the corpus, beside Lucene where it has the feature. */
public final class BreadthSuite implements Suite {
    static final String LUCENE = "lucene";

    @Override
    public void run(Bench bench) throws Exception {
        bench.compare(Rankings.class, atEachSize(Rankings.FEATURES)).briefly().against(LUCENE);
        bench.compare(Calls.class, atEachSize(Calls.FEATURES)).briefly().against(LUCENE);
        bench.compare(Calls.class, Calls.PARSING).briefly().against(LUCENE);
        bench.compare(Readers.class, atEachSize(Readers.FEATURES, Size.SMALL, Size.USUAL))
                .briefly()
                .against(Readers.LINES);
        bench.compare(Storage.class, atEachSize(List.of(Storage.SAVE, Storage.OPEN)))
                .briefly()
                .against(LUCENE);
        bench.compare(Storage.class, atEachSize(List.of(Storage.INDEX))).once().against(LUCENE);
        bench.compare(Commands.class, Commands.cases(bench.inputs())).briefly().against(LUCENE);
    }

    private static List<String> atEachSize(List<String> features) {
        return atEachSize(features, Size.values());
    }

    private static List<String> atEachSize(List<String> features, Size... sizes) {
        return features.stream()
                .flatMap(feature -> Stream.of(sizes).map(size -> size.caseName(feature)))
                .toList();
    }
}
