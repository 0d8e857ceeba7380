package dev.pnorm.bench.service;

import dev.pnorm.Backend;
import dev.pnorm.Index;
import dev.pnorm.Query;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.Task;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;

/** Answers a queue of 2,000 searches with two threads, beside one. The ratio is that of their throughputs. */
public final class ThreadsContest implements Contest {
    private static final int SEARCHES = 2000;
    private static final int WARM_UP_PASSES = 30;

    private final ExecutorService second = Executors.newSingleThreadExecutor();
    private final Index index;
    private final List<Query> queries;

    /** Opens the index. */
    public ThreadsContest(Inputs inputs) throws IOException {
        Traffic traffic = new Traffic(inputs);
        index = Index.open(traffic.fresh());
        queries = traffic.queries();
    }

    @Override
    public void check(String caseName) throws Exception {
        Contest.require(onTwoThreads() == drain(new AtomicInteger()), "two threads find other hits than one");
    }

    @Override
    public Task task(String caseName, String contender) {
        // Two busy threads would leave the compiler no core, and so time code that it had not reached.
        Backend.AUTO.warmUp();
        for (int pass = 0; pass < WARM_UP_PASSES; pass++) {
            drain(new AtomicInteger());
        }
        return Task.of(contender.equals(OURS) ? this::onTwoThreads : () -> drain(new AtomicInteger()));
    }

    private long onTwoThreads() throws InterruptedException, ExecutionException {
        AtomicInteger next = new AtomicInteger();
        Future<Long> other = second.submit(() -> drain(next));
        return drain(next) + other.get();
    }

    /** Returns a checksum of the hits that is the same however the searches are shared out. */
    private long drain(AtomicInteger next) {
        long checksum = 0;
        for (int search; (search = next.getAndIncrement()) < SEARCHES; ) {
            checksum += index.search(queries.get(search % queries.size()), Traffic.K)
                    .hashCode();
        }
        return checksum;
    }

    @Override
    public void close() {
        second.shutdown();
    }
}
