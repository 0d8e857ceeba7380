package dev.pnorm.index;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** A value that is worked out on a daemon thread, for the few who need it at once to wait for. */
final class Deferred<T> {
    private static final long POLL = TimeUnit.MICROSECONDS.toNanos(200);

    private final CompletableFuture<Void> started = new CompletableFuture<>();
    private final CompletableFuture<T> value;

    private Deferred(T known) {
        value = CompletableFuture.completedFuture(known);
    }

    private Deferred(Supplier<T> work) {
        value = started.thenApplyAsync(unused -> work.get(), Daemons.named("pnorm-open"));
    }

    static <T> Deferred<T> known(T value) {
        return new Deferred<>(value);
    }

    /** Does nothing until {@link #start}. */
    static <T> Deferred<T> later(Supplier<T> work) {
        return new Deferred<>(work);
    }

    void start() {
        started.complete(null);
    }

    T get() {
        return value.join();
    }

    /** Waits for the value, and meanwhile keeps running a check that throws to end the wait. */
    void await(Runnable check) {
        while (!value.isDone()) {
            check.run();
            LockSupport.parkNanos(POLL);
        }
    }
}
