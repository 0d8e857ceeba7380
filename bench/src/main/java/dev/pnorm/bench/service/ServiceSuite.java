package dev.pnorm.bench.service;

import dev.pnorm.bench.Bench;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.Suite;
import dev.pnorm.bench.peer.Corpus;
import dev.pnorm.bench.peer.LuceneIndexes;
import dev.pnorm.bench.peer.Rivals;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Opening, rescoring, threads, and searches of an index that is being updated. */
public final class ServiceSuite implements Suite {
    @Override
    public void run(Bench bench) throws Exception {
        Inputs inputs = bench.inputs();
        bench.compare(OpenContest.class, List.of("open")).once().against("lucene-verified");
        bench.compare(RescoreContest.class, List.of("rescore/hits", "rescore/random"))
                .against("lucene-rescorer");
        bench.compare(ThreadsContest.class, List.of("two-threads")).against("one-thread");
        List<String> replaced = Stream.of(Traffic.BEFORE_THE_LARGEST_MERGE, 20)
                .flatMap(percent -> Traffic.sets(inputs).stream().map(set -> "replaced-" + percent + "/" + set))
                .toList();
        bench.compare(ReplacedContest.class, replaced).against("fresh");
        if (bench.wants("live")) {
            live(bench);
        }
        if (bench.wants("memory") && !bench.checkOnly()) {
            bench.note(MemoryRun.measure(inputs));
        }
    }

    private static void live(Bench bench) throws IOException, InterruptedException {
        Traffic traffic = new Traffic(bench.inputs());
        traffic.replaced(Traffic.BEFORE_THE_LARGEST_MERGE);
        LuceneIndexes.cached(Corpus.of(bench.inputs().corpus()));
        if (bench.checkOnly()) {
            return;
        }
        Latencies ours = Latencies.parse(LiveRun.inNewJvm(Contest.OURS));
        bench.note(visibility("pnorm", ours));
        for (String baseline : List.of(Rivals.LUCENE_SHOULD, Rivals.LUCENE_STRICT)) {
            if (!bench.wantsBaseline(baseline)) {
                continue;
            }
            Latencies theirs = Latencies.parse(LiveRun.inNewJvm(baseline));
            for (String percentile : List.of("50", "99", "99.9")) {
                double at = Double.parseDouble(percentile);
                bench.report(
                        "live/p" + percentile,
                        baseline,
                        (double) ours.searches().getValueAtPercentile(at),
                        (double) theirs.searches().getValueAtPercentile(at));
            }
            bench.note(visibility(baseline, theirs));
        }
    }

    private static String visibility(String contender, Latencies latencies) {
        return String.format(
                Locale.ROOT,
                "live: with %s a replacement was visible after %.0f ms at the 99th percentile, and %.0f ms at worst",
                contender,
                latencies.updates().getValueAtPercentile(99) / 1e6,
                latencies.updates().getMaxValue() / 1e6);
    }
}
