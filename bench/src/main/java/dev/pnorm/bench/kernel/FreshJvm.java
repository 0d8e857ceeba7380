package dev.pnorm.bench.kernel;

import dev.pnorm.Backend;
import dev.pnorm.ColumnScorer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;

/** One start of a JVM for {@link SteadySuite}. Its last line of output is a time in nanoseconds. */
public final class FreshJvm {
    private static final List<String> MIX = List.of(
            "p=1",
            "or/p=1.5",
            "p=2",
            "nested/p=2",
            "or/operands=3/documents=1001",
            "weighted/p=2.7",
            "or/p=3",
            "nested/p=5",
            "p=9/documents=77",
            "or/p=100",
            "p=inf");

    private static final long SETTLING_NANOS = 1_000_000_000L;
    private static final int TIMED_PASSES = 200;

    /** What a start does. */
    enum Job {
        /** Calls {@link Backend#warmUp}, as a service would, and then times a pass over the mix in its steady state. */
        WARMED,
        /** The same on {@link Backend#VECTOR} with no warm-up call, so that the queries decide what gets compiled. */
        UNWARMED,
        /** Times one query, with all the class loading that it brings. */
        FIRST_QUERY,
        /** Times the first 1,000 queries. */
        FIRST_1000,
        /** Times enough queries for the automatic back end to change over on the way. */
        FIRST_15000;

        boolean isSteady() {
            return this == WARMED || this == UNWARMED;
        }
    }

    private FreshJvm() {}

    /** Takes a job, and a seed for the order of the queries or else a back end. */
    public static void main(String[] args) throws Exception {
        Job job = Job.valueOf(args[0]);
        List<Workload> workloads =
                new ArrayList<>(MIX.stream().map(Workload::named).toList());
        long nanos;
        if (job.isSteady()) {
            Collections.shuffle(workloads, new Random(Long.parseLong(args[1])));
            if (job == Job.WARMED) {
                Backend.AUTO.warmUp();
            }
            nanos = steady(workloads, job == Job.WARMED ? Backend.AUTO : Backend.VECTOR);
        } else {
            int queries = job == Job.FIRST_QUERY ? 1 : job == Job.FIRST_1000 ? 1000 : 15_000;
            nanos = first(queries, workloads, Backend.valueOf(args[1]));
        }
        for (Workload workload : workloads) {
            float[] scores = ColumnScorer.of(workload.columns()).score(workload.query());
            KernelContest.requireClose(
                    scores,
                    Baseline.TEXTBOOK.prepare(workload).call(),
                    workload.query().toString());
        }
        System.out.println(nanos);
    }

    private static long first(int queries, List<Workload> workloads, Backend backend) {
        long start = System.nanoTime();
        List<ColumnScorer> scorers = new ArrayList<>();
        for (int i = 0; i < queries; i++) {
            int turn = i % workloads.size();
            if (turn == scorers.size()) {
                scorers.add(ColumnScorer.of(workloads.get(turn).columns()).backend(backend));
            }
            scorers.get(turn).score(workloads.get(turn).query());
        }
        return System.nanoTime() - start;
    }

    private static long steady(List<Workload> workloads, Backend backend) throws Exception {
        List<Callable<float[]>> queries =
                workloads.stream().map(workload -> workload.scoring(backend)).toList();
        for (long start = System.nanoTime(); System.nanoTime() - start < SETTLING_NANOS; ) {
            pass(queries);
        }
        long[] times = new long[TIMED_PASSES];
        for (int i = 0; i < times.length; i++) {
            times[i] = pass(queries);
        }
        Arrays.sort(times);
        return times[times.length / 2];
    }

    private static long pass(List<Callable<float[]>> queries) throws Exception {
        long start = System.nanoTime();
        for (Callable<float[]> query : queries) {
            query.call();
        }
        return System.nanoTime() - start;
    }
}
