package dev.pnorm.bench.service;

import dev.pnorm.Document;
import dev.pnorm.Index;
import dev.pnorm.bench.Bench;
import dev.pnorm.bench.Inputs;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.ExecutionException;

/** Watches the heap that a live index keeps alive. The collections that this takes would spoil a timing. */
final class MemoryRun {
    private static final int SAMPLES = 20;
    private static final int SEARCHES_PER_SECOND = 20;

    private MemoryRun() {}

    static String measure(Inputs inputs) throws IOException, InterruptedException, ExecutionException {
        int samples = inputs.smoke() ? 1 : SAMPLES;
        int interval = inputs.quick() ? 1 : 30;
        Bench.progress("watching memory for " + samples * interval + " s");
        Traffic traffic = new Traffic(inputs);
        List<Document> documents = traffic.sample(samples * interval * Traffic.REPLACEMENTS_PER_SECOND, 2);
        traffic.fresh();
        long before = liveBytes();
        StringJoiner megabytes = new StringJoiner(" ");
        try (Engine engine = new PnormEngine(traffic, Index.open(traffic.fresh()))) {
            Load load = new Load(engine, documents, SEARCHES_PER_SECOND);
            megabytes.add(String.valueOf((liveBytes() - before) / 1_000_000));
            for (int sample = 0; sample < samples; sample++) {
                load.run(interval);
                megabytes.add(String.valueOf((liveBytes() - before) / 1_000_000));
            }
            engine.check();
        }
        return "memory: MB of live heap, every " + interval + " s: " + megabytes;
    }

    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
