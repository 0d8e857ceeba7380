package dev.pnorm.bench.service;

import dev.pnorm.Document;
import dev.pnorm.Index;
import dev.pnorm.bench.Bench;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.peer.Corpus;
import dev.pnorm.bench.peer.LuceneIndexes;
import dev.pnorm.bench.peer.LuceneQueries;
import dev.pnorm.bench.peer.Rivals;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;

/**
 * Times one engine under load, in a JVM of its own. Lucene starts at its best, with one segment and no deletion. pnorm
 * starts near its worst, so that even a short run includes the merge that rewrites the whole index.
 */
final class LiveRun {
    private static final int SEARCHES_PER_SECOND = 1000;

    private LiveRun() {}

    /** Returns what that JVM printed. */
    static List<String> inNewJvm(String contender) throws IOException, InterruptedException {
        Bench.progress("searching and updating " + contender);
        List<String> command = Bench.javaCommand(LiveRun.class);
        command.add(contender);
        Process child = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (BufferedReader output = child.inputReader()) {
            List<String> lines = output.lines().toList();
            if (child.waitFor() != 0) {
                throw new IllegalStateException("the JVM of " + contender + " failed");
            }
            return lines;
        }
    }

    public static void main(String[] arguments) throws Exception {
        Inputs inputs = Inputs.inherited();
        int warmUp = inputs.smoke() ? 1 : 8;
        int seconds = inputs.smoke() ? 1 : inputs.quick() ? 25 : 150;
        Traffic traffic = new Traffic(inputs);
        List<Document> documents = traffic.sample((warmUp + seconds) * Traffic.REPLACEMENTS_PER_SECOND, 2);
        try (Engine engine = engine(arguments[0], inputs, traffic)) {
            // What loading left behind is not the contender's to collect.
            System.gc();
            for (int search = 0; search < warmUp * SEARCHES_PER_SECOND; search++) {
                engine.search(search);
            }
            Load load = new Load(engine, documents, SEARCHES_PER_SECOND);
            load.run(warmUp);
            Latencies latencies = load.run(seconds);
            engine.check();
            latencies.lines().forEach(System.out::println);
        }
    }

    private static Engine engine(String contender, Inputs inputs, Traffic traffic) throws IOException {
        if (contender.equals(Contest.OURS)) {
            return new PnormEngine(traffic, Index.open(traffic.replaced(Traffic.BEFORE_THE_LARGEST_MERGE)));
        }
        LuceneQueries translation = LuceneQueries.TEXT;
        return new LuceneEngine(
                LuceneIndexes.cached(Corpus.of(inputs.corpus())),
                traffic.queries().stream()
                        .map(contender.equals(Rivals.LUCENE_STRICT) ? translation::strict : translation::should)
                        .toList());
    }
}
