package dev.pnorm.simd;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.pnorm.Backend;
import dev.pnorm.ColumnScorer;
import dev.pnorm.testing.RandomQueries;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A vector that the compiler failed to keep in a register is an object, so a slow kernel shows as allocation. */
class AllocationTest {
    private static final int PASSES = Integer.getInteger("pnorm.test.queries", 3000) / 30;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** The passes go on for long enough that the callers of the kernels are compiled too. */
    @Test
    void afterWarmUpScoringAllocatesNothing() {
        Backend.Status status = Backend.AUTO.warmUp();
        assertEquals(Backend.VECTOR, status.backend(), status.reason());
        RandomQueries random = new RandomQueries(1, 12);
        ColumnScorer scorer = ColumnScorer.of(random.columns(4200));
        List<ColumnScorer.Prepared> queries = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            queries.add(scorer.model(random.model()).prepare(random.query(1 + i % 3)));
        }
        float[] scores = new float[scorer.size()];
        bytesOfOnePass(queries, scores); // makes the scratch space

        int allocating = 0;
        for (int pass = 0; pass < PASSES; pass++) {
            long bytes = bytesOfOnePass(queries, scores);
            // The JVM allocates a little now and then, as it links and compiles. Boxed vectors take megabytes.
            assertTrue(bytes < 100_000, "pass " + pass + " allocated " + bytes + " bytes");
            allocating += bytes > 0 ? 1 : 0;
        }
        assertTrue(allocating <= PASSES / 2, allocating + " passes allocated");
    }

    private long bytesOfOnePass(List<ColumnScorer.Prepared> queries, float[] scores) {
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < queries.size(); i++) {
            queries.get(i).score(scores);
        }
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
