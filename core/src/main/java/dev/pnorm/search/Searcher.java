package dev.pnorm.search;

import dev.pnorm.Backend;
import dev.pnorm.index.LiveSegment;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import jdk.jfr.FlightRecorder;
import org.jspecify.annotations.Nullable;

/** Runs plans: the way into this package for ranking, scoring and counting. */
public final class Searcher {
    private Searcher() {}

    /** Fills the ranking with the best hits, or throws and leaves it empty. */
    public static void rank(Plan plan, Request request, @Nullable Duration timeout, Ranking ranking) {
        ranking.clear();
        // The event's class is not even loaded in a JVM that never records.
        SearchEvent event = FlightRecorder.isInitialized() ? SearchEvent.beginIfEnabled() : null;
        try (Workspace workspace = Workspace.open(plan, request.backend())) {
            workspace.scorer.deadline.start(timeout).check();
            workspace.collector.start(request);
            Executor executor = request.executor();
            if (executor != null && request.k() > 0 && Slices.areWorthwhile(plan)) {
                new Slices(plan, request, workspace.scorer.deadline).search(workspace, executor);
            } else if (request.k() > 0) {
                searchSegments(workspace, request);
            }
            ranking.fill(workspace.scorer, workspace.collector, workspace.candidates);
            if (event != null) {
                event.commit(plan, ranking, workspace.scorer.kernels);
            }
        }
    }

    /** Writes the score of every document, by number. */
    public static void scoreAll(Plan plan, Backend backend, @Nullable Duration timeout, float[] out) {
        try (Workspace workspace = Workspace.open(plan, backend)) {
            workspace.scorer.deadline.start(timeout);
            workspace.candidates.scoreAll(out);
        }
    }

    /** Writes the score of each numbered document. */
    public static void score(Plan plan, Backend backend, @Nullable Duration timeout, int[] numbers, float[] out) {
        try (Workspace workspace = Workspace.open(plan, backend)) {
            workspace.scorer.deadline.start(timeout);
            workspace.candidates.score(numbers, out);
        }
    }

    /** Counts the documents that pass the filter of a strict plan, and the request's. */
    public static int count(Plan plan, Request request, @Nullable Duration timeout) {
        try (Workspace workspace = Workspace.open(plan, request.backend())) {
            SegmentScorer scorer = workspace.scorer;
            scorer.deadline.start(timeout);
            int count = 0;
            for (int segment = 0; segment < plan.snapshot.segments().size(); segment++) {
                scorer.enter(segment);
                scorer.markCover(0, scorer.size);
                while (scorer.nextBatch(0, scorer.size)) {
                    scorer.filterCovered();
                    count += scorer.count(request.filter());
                }
            }
            return count;
        }
    }

    private static void searchSegments(Workspace workspace, Request request) {
        List<LiveSegment> segments = workspace.scorer.plan.snapshot.segments();
        for (int segment = 0; segment < segments.size(); segment++) {
            workspace.search(
                    request, segment, 0, segments.get(segment).segment().size());
        }
    }
}
