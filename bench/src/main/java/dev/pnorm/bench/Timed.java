package dev.pnorm.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/**
 * The one JMH benchmark: a contender runs its cases in turn, an iteration each. So a large index is opened once for all
 * cases, and the code is compiled for a mix of work, as it is in a service.
 */
@State(Scope.Thread)
public class Timed {
    static final String CASE_SEPARATOR = "\t";

    /** The contest that a run without forks shares with its checks. */
    static volatile @Nullable Contest inProcess;

    @Param("")
    String contest = "";

    @Param("")
    String contender = "";

    @Param("")
    String cases = "";

    @Param("false")
    boolean tails;

    private final List<Task> tasks = new ArrayList<>();
    private @Nullable Contest own;
    private Callable<?>[] steps = {};
    private int iteration;

    /** What the harness needs to know of an iteration besides its time. JMH reports the public members. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Counters {
        private final Histogram latencies = new Histogram(3);
        private int steps;

        /** Forgets the last iteration. */
        @Setup(Level.Iteration)
        public void reset() {
            latencies.reset();
        }

        /** Returns the number of steps in a pass. */
        public long steps() {
            return steps;
        }

        /** Returns the 99th percentile of a step's nanoseconds. */
        public long p99() {
            return latencies.getValueAtPercentile(99);
        }
    }

    /** Sets up every case. */
    @Setup
    public void open() throws Exception {
        Contest source = inProcess;
        if (source == null) {
            source = Comparison.instantiate(Class.forName(contest).asSubclass(Contest.class), Inputs.inherited());
            own = source;
        }
        for (String caseName : cases.split(CASE_SEPARATOR, -1)) {
            tasks.add(source.task(caseName, contender));
        }
        // What loading left behind is not the contender's to collect.
        System.gc();
    }

    /** Moves on to the next case. */
    @Setup(Level.Iteration)
    public void nextCase() {
        steps = tasks.get(iteration++ % tasks.size()).steps().toArray(Callable<?>[]::new);
    }

    /** Makes one pass through the steps of the current case. */
    @Benchmark
    public void pass(Counters counters, Blackhole results) throws Exception {
        counters.steps = steps.length;
        for (Callable<?> step : steps) {
            long start = tails ? System.nanoTime() : 0;
            results.consume(step.call());
            if (tails) {
                counters.latencies.recordValue(System.nanoTime() - start);
            }
        }
    }

    /** Releases what this JVM opened. */
    @TearDown
    public void close() throws IOException {
        if (own != null) {
            own.close();
        }
    }
}
