package dev.pnorm.bench.kernel;

import dev.pnorm.Backend;
import dev.pnorm.ColumnScorer;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.Task;
import java.util.Arrays;
import java.util.concurrent.Callable;

/** Scores every document of a {@link Workload}: pnorm through {@link ColumnScorer}, against the {@link Baseline}s. */
public final class KernelContest implements Contest {
    private static final double TOLERANCE = 1e-5;

    /** Above this, the powers of the vector baseline underflow, and it is timed although it is wrong. */
    private static final double GREATEST_P_IN_FLOATS = 9;

    /** The columns are generated, so the inputs go unused. */
    public KernelContest(Inputs inputs) {}

    @Override
    public void check(String caseName) throws Exception {
        Workload workload = Workload.named(caseName);
        float[] ours = work(workload, OURS).call();
        Contest.require(Arrays.equals(ours, work(workload, "scalar").call()), "the back ends differ in %s", caseName);
        requireClose(ours, work(workload, "textbook").call(), caseName);
        if (workload.p() <= GREATEST_P_IN_FLOATS && workload.documents() <= 100_000 && !caseName.contains("tiny")) {
            requireClose(ours, work(workload, "vector-pow").call(), caseName + " by vector-pow");
        }
    }

    @Override
    public Task task(String caseName, String contender) {
        return Task.of(work(Workload.named(caseName), contender));
    }

    private static Callable<float[]> work(Workload workload, String contender) {
        return switch (contender) {
            case OURS -> workload.scoring(Backend.VECTOR.warmUp().backend());
            case "scalar" -> workload.scoring(Backend.SCALAR);
            case "textbook" -> Baseline.TEXTBOOK.prepare(workload);
            case "vector-pow" -> Baseline.VECTOR_POW.prepare(workload);
            case "read" -> Baseline.READ.prepare(workload);
            default -> throw new IllegalArgumentException(contender);
        };
    }

    static void requireClose(float[] ours, float[] theirs, String what) {
        for (int i = 0; i < ours.length; i++) {
            if (!(Math.abs(ours[i] - theirs[i]) <= TOLERANCE)) {
                Contest.require(false, "document %d scores %s against %s in %s", i, ours[i], theirs[i], what);
            }
        }
    }
}
