package dev.pnorm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.index.Edits;
import dev.pnorm.index.MergePolicy;
import dev.pnorm.index.SnapshotWriter;
import dev.pnorm.testing.PlainAnalysis;
import dev.pnorm.testing.RandomIndexes;
import dev.pnorm.testing.RandomIndexes.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** After any history an index answers as one built afresh from a model: a map of documents in the order added. */
class HistoryTest {
    /** With a document it replaces, and without one it deletes. */
    private record Change(String id, Document document) {}

    @ParameterizedTest
    @EnumSource
    void mergesThatFinishLateAndRestartsChangeNothing(Kind kind, @TempDir Path folder) throws IOException {
        // The small index is often emptied. The large one has frequent terms, whose deletions are counted apart.
        for (int size : new int[] {6, 150, 2500}) {
            RandomIndexes source = new RandomIndexes(kind, size);
            Random random = source.random();
            Map<String, Document> model = modelOf(source.documents(size));
            Queue<Runnable> merges = new ArrayDeque<>();
            SnapshotWriter<Index> writer = writerOf(source.build(model.values()), merges::add, size);
            for (int step = 0; step < 120; step++) {
                List<Change> changes = changes(source, size, random.nextInt(20) == 0 ? size : 4);
                applyTo(model, changes);
                writer.apply(editsOf(changes));
                if (random.nextInt(6) == 0 && !merges.isEmpty()) {
                    merges.remove().run();
                }
                if (step % 50 == 25) {
                    writer.published().save(folder.resolve("index"));
                    Index opened = Index.open(folder.resolve("index"), PlainAnalysis.INSTANCE);
                    source.assertSame(writer.published(), opened);
                    merges.clear();
                    writer = writerOf(opened, merges::add, size);
                }
                if (random.nextInt(1 + size / 100) == 0) {
                    source.assertSame(source.build(model.values()), writer.published());
                }
            }
            Index fresh = source.build(model.values());
            source.assertSame(fresh, writer.published().compacted());
            assertEquals(fresh.postings(), writer.published().compacted().postings());
        }
    }

    @Test
    void aStalledExecutorDelaysNothingAndSegmentsStayFew() {
        RandomIndexes source = new RandomIndexes(Kind.WEIGHTED, 5);
        Index empty = source.build(List.of());
        SnapshotWriter<Index> writer =
                new SnapshotWriter<>(empty.snapshot, Index::new, merge -> {}, MergePolicy.STANDARD, 0);
        for (Document document : source.documents(200)) {
            Index index = writer.apply(edits -> edits.add(document));
            assertEquals(document.id(), index.id(index.size() - 1));
            assertTrue(index.snapshot.segments().size() <= 20);
        }
    }

    /**
     * Each batch also adds a marker with its own name. The markers in a snapshot tell which batches it should have, and
     * in which order, so each snapshot that a reader meets can be held against the model.
     */
    @ParameterizedTest
    @EnumSource(names = {"WEIGHTED", "TEXT", "CLASSIC"})
    void readersSeeWholeBatchesWhileWritersAndMergesRace(Kind kind) throws Exception {
        int size = 300;
        RandomIndexes initial = new RandomIndexes(kind, 0);
        List<Document> start = initial.documents(size);
        Map<String, List<Change>> batches = new ConcurrentSkipListMap<>();
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            SnapshotWriter<Index> writer = writerOf(initial.build(start), threads, size);
            List<Future<?>> writers = new ArrayList<>();
            for (int seed = 1; seed <= 3; seed++) {
                RandomIndexes source = new RandomIndexes(kind, seed);
                String prefix = "marker-" + seed + "-";
                writers.add(threads.submit(() -> {
                    for (int i = 0; i < 100; i++) {
                        List<Change> changes = changes(source, size, 8);
                        changes.add(new Change(prefix + i, source.document(prefix + i)));
                        batches.put(prefix + i, changes);
                        writer.apply(editsOf(changes));
                    }
                }));
            }
            List<Future<?>> all = new ArrayList<>(writers);
            for (int seed = 4; seed <= 5; seed++) {
                RandomIndexes source = new RandomIndexes(kind, seed);
                all.add(threads.submit(() -> {
                    while (!writers.stream().allMatch(Future::isDone)) {
                        check(source, start, batches, writer.published());
                    }
                }));
            }
            for (Future<?> future : all) {
                future.get();
            }
            assertEquals(300, check(initial, start, batches, writer.published()));
        } finally {
            threads.shutdown();
        }
    }

    /** Returns how many batches the snapshot has. */
    private static int check(
            RandomIndexes source, List<Document> start, Map<String, List<Change>> batches, Index snapshot) {
        Map<String, Document> model = modelOf(start);
        int applied = 0;
        for (int document = 0; document < snapshot.size(); document++) {
            List<Change> batch = batches.get(snapshot.id(document));
            if (batch != null) {
                applyTo(model, batch);
                applied++;
            }
        }
        source.assertSame(source.build(model.values()), snapshot);
        return applied;
    }

    /** Limits in proportion to the index make for merges of both kinds, and for segments that are full. */
    private static SnapshotWriter<Index> writerOf(Index start, Executor merges, int size) {
        return new SnapshotWriter<>(
                start.snapshot, Index::new, merges, new MergePolicy(3, 0.2, 200L * size), 10L * size);
    }

    private static List<Change> changes(RandomIndexes source, int ids, int most) {
        List<Change> changes = new ArrayList<>();
        double deleting = source.random().nextInt(4) == 0 ? 1 : 0.1;
        for (int left = source.random().nextInt(most + 1); left > 0; left--) {
            String id = "d" + source.random().nextInt(ids);
            changes.add(new Change(id, source.random().nextDouble() < deleting ? null : source.document(id)));
        }
        return changes;
    }

    private static Consumer<Edits> editsOf(List<Change> changes) {
        return edits -> changes.forEach(change -> {
            edits.delete(change.id);
            if (change.document != null) {
                edits.add(change.document);
            }
        });
    }

    private static Map<String, Document> modelOf(List<Document> documents) {
        Map<String, Document> model = new LinkedHashMap<>();
        documents.forEach(document -> model.put(document.id(), document));
        return model;
    }

    private static void applyTo(Map<String, Document> model, List<Change> changes) {
        for (Change change : changes) {
            model.remove(change.id);
            model.computeIfAbsent(change.id, id -> change.document);
        }
    }
}
