package dev.pnorm.bench.service;

import dev.pnorm.Document;
import dev.pnorm.bench.Contest;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Searches and replaces on two threads, each by a timetable that does not wait for the engine. */
final class Load {
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    /** A parked thread wakes up to this much late, which is not the engine's doing. */
    private static final long SPIN = TimeUnit.MICROSECONDS.toNanos(150);

    private final Engine engine;
    private final List<Document> documents;
    private final int searchesPerSecond;
    private int replaced;

    Load(Engine engine, List<Document> documents, int searchesPerSecond) {
        this.engine = engine;
        this.documents = documents;
        this.searchesPerSecond = searchesPerSecond;
    }

    /** Runs for a while. A later call goes on with the documents where this one stopped. */
    Latencies run(int seconds) throws IOException, InterruptedException, ExecutionException {
        Latencies latencies = new Latencies();
        long start = System.nanoTime();
        FutureTask<Void> writer = new FutureTask<>(() -> {
            replace(start, seconds, latencies);
            return null;
        });
        new Thread(writer, "writer").start();
        long hits = 0;
        for (int search = 0; search < seconds * searchesPerSecond; search++) {
            long due = start + search * SECOND / searchesPerSecond;
            await(due);
            hits += engine.search(search);
            latencies.searches().recordValue(System.nanoTime() - due);
        }
        writer.get();
        Contest.require(hits > 0, "no search had a hit");
        return latencies;
    }

    private void replace(long start, int seconds, Latencies latencies) throws IOException {
        long interval = SECOND / Traffic.REPLACEMENTS_PER_SECOND;
        for (int first = 0; first < seconds * Traffic.REPLACEMENTS_PER_SECOND; first += Traffic.BATCH) {
            List<Document> batch = IntStream.range(replaced, replaced + Traffic.BATCH)
                    .mapToObj(number -> documents.get(number % documents.size()))
                    .toList();
            replaced += Traffic.BATCH;
            await(start + (first + Traffic.BATCH - 1) * interval);
            engine.replace(batch);
            long visible = System.nanoTime();
            for (int number = first; number < first + Traffic.BATCH; number++) {
                latencies.updates().recordValue(visible - (start + number * interval));
            }
        }
    }

    private static void await(long due) {
        for (long left; (left = due - System.nanoTime()) > 0; ) {
            if (left > SPIN) {
                LockSupport.parkNanos(left - SPIN);
            } else {
                Thread.onSpinWait();
            }
        }
    }
}
