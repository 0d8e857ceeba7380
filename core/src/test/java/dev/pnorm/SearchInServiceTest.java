package dev.pnorm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a service needs of a search beyond its result: limits, threads, no garbage, and events. */
class SearchInServiceTest {
    private static final Random RANDOM = new Random(5);
    private static final Index INDEX = SearchTest.indexOf(
            80_000, i -> Map.of("a", RANDOM.nextFloat(), "b", RANDOM.nextFloat(), "r" + i % 100, RANDOM.nextFloat()));
    private static final Search SEARCH =
            Search.of(Query.parse("(a OR^2.7 r1) AND b AND NOT r2 -r3")).backend(Backend.SCALAR);

    @Test
    void aTimeoutLeavesNoHitsBehind() {
        Hits hits = INDEX.prepare(SEARCH).run();
        List<Hit> whole = List.copyOf(hits);
        Search stalled = SEARCH.timeout(Duration.ofMillis(200)).filter(document -> {
            long until = System.nanoTime() + (hits.isEmpty() ? 20_000_000 : 0);
            while (System.nanoTime() < until) {
                Thread.onSpinWait();
            }
            return true;
        });
        assertThrows(
                SearchCancelledException.class, () -> INDEX.prepare(stalled).run(hits));
        assertTrue(hits.isEmpty());
        assertThrows(SearchCancelledException.class, () -> INDEX.search(SEARCH.timeout(Duration.ZERO)));
        assertThrows(SearchCancelledException.class, () -> INDEX.count(SEARCH.timeout(Duration.ZERO)));
        assertEquals(whole, INDEX.search(SEARCH.timeout(Duration.ofSeconds(Long.MAX_VALUE))));
    }

    @Test
    void anInterruptEndsASearchAndStaysSet() {
        Search interrupting = SEARCH.exhaustive().filter(document -> {
            Thread.currentThread().interrupt();
            return true;
        });
        assertThrows(SearchCancelledException.class, () -> INDEX.search(interrupting));
        assertTrue(Thread.interrupted());
        assertEquals(INDEX.search(SEARCH.exhaustive()), INDEX.search(SEARCH));
    }

    @Test
    void anyExecutorGivesTheSameHits() {
        AtomicInteger tasks = new AtomicInteger();
        List<Executor> executors =
                List.of(Runnable::run, task -> tasks.incrementAndGet(), task -> new Thread(task).start(), task -> {
                    throw new RejectedExecutionException();
                });
        for (Executor executor : executors) {
            assertEquals(INDEX.search(SEARCH), INDEX.search(SEARCH.executor(executor)));
        }
        assertTrue(tasks.get() > 0);
    }

    @Test
    void aFailureOnTheExecutorReachesTheCaller() {
        IllegalStateException failure = new IllegalStateException();
        Search failing = SEARCH.executor(Runnable::run).filter(document -> {
            throw failure;
        });
        assertSame(failure, assertThrows(IllegalStateException.class, () -> INDEX.search(failing)));
    }

    @Test
    void threadsShareAPreparedSearch() {
        PreparedSearch prepared = INDEX.prepare(SEARCH);
        Hits expected = prepared.run();
        IntStream.range(0, 200).parallel().forEach(i -> assertEquals(expected, prepared.run()));
    }

    @Test
    void aWarmPreparedSearchAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        PreparedSearch prepared = INDEX.prepare(SEARCH.timeout(Duration.ofMinutes(1)));
        Hits hits = new Hits();
        int[] candidates = RANDOM.ints(1000, 0, INDEX.size()).toArray();
        float[] scores = new float[INDEX.size()];
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 20; i++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            prepared.run(hits);
            prepared.score(candidates, scores);
            prepared.score(scores);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, least);
    }

    @Test
    void flightRecorderSeesEachSearch(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("searches.jfr");
        Hits hits;
        try (Recording recording = new Recording()) {
            recording.enable("dev.pnorm.Search");
            recording.start();
            hits = INDEX.search(SEARCH);
            recording.dump(file);
        }
        List<RecordedEvent> events = RecordingFile.readAllEvents(file);
        assertEquals(1, events.size());
        assertEquals(hits.documentsScored(), events.get(0).getLong("documentsScored"));
        assertEquals("scalar", events.get(0).getString("backend"));
        assertTrue(events.get(0).getDuration().toNanos() > 0);
    }
}
