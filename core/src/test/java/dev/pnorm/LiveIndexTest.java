package dev.pnorm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.LiveIndex.Batch;
import dev.pnorm.testing.PlainAnalysis;
import dev.pnorm.testing.RandomIndexes;
import dev.pnorm.testing.RandomIndexes.Kind;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveIndexTest {
    private final RandomIndexes source = new RandomIndexes(Kind.TEXT, 3);

    @Test
    void aBatchActsInOrderAndAReplacedDocumentComesLast() {
        LiveIndex live = new LiveIndex(source.build(List.of(text("a"), text("b"), text("c"))));
        Index before = live.snapshot();
        Index after = live.apply(new Batch()
                .add(text("d"))
                .replace(text("a"))
                .delete("b")
                .add(text("b"))
                .replace(text("new"))
                .add(text("gone"))
                .delete("gone")
                .delete("never there"));
        assertEquals(List.of("c", "d", "a", "b", "new"), ids(after));
        assertEquals(List.of("a", "b", "c"), ids(before));
    }

    @Test
    void aRefusedDocumentLeavesEverythingAsItWas() {
        LiveIndex live = new LiveIndex(source.build(List.of(text("a"), text("b"))));
        Index before = live.snapshot();
        for (Document refused : List.of(
                text("b"),
                text("c"),
                text("\uD800"),
                Document.weighted("w", Map.of("x", 1f)),
                text("k").withKeywords("title", "x"))) {
            Batch batch = new Batch().delete("a").add(Document.text("c", Map.of("fresh", "x")));
            assertThrows(IllegalArgumentException.class, () -> live.apply(batch.add(refused)));
            assertSame(before, live.snapshot());
        }
        assertEquals(List.of("a", "b", "c"), ids(live.add(text("c"))));
        assertEquals(before.textFields(), live.snapshot().textFields());
    }

    @Test
    void twoLiveIndexesMayStartFromOneSnapshot() {
        List<Document> documents = source.documents(3000);
        Index shared = new LiveIndex(source.build(documents)).delete("d0");
        LiveIndex front = new LiveIndex(shared);
        LiveIndex back = new LiveIndex(shared);
        for (int i = 1; i <= 100; i++) {
            front.delete("d" + i);
            back.delete("d" + (3000 - i));
        }
        source.assertSame(source.build(documents.subList(101, 3000)), front.snapshot());
        source.assertSame(source.build(documents.subList(1, 2900)), back.snapshot());
        source.assertSame(source.build(documents.subList(1, 3000)), shared);
    }

    @Test
    void whatIsDeletedIsDroppedEvenIfTheExecutorRefusesToMerge() {
        int size = 8000;
        LiveIndex live = new LiveIndex(source.build(source.documents(size)), merge -> {
            throw new RejectedExecutionException();
        });
        long fresh = live.snapshot().postings();
        for (int round = 0; round < 100; round++) {
            Batch batch = new Batch();
            source.random().ints(200, 0, size).forEach(i -> batch.replace(source.document("d" + i)));
            live.apply(batch);
            assertTrue(live.snapshot().postings() < 1.3 * fresh);
            assertTrue(live.snapshot().snapshot.segments().size() <= 3);
        }
    }

    @Test
    void aMergeLeavesNoThreadBehind() throws InterruptedException {
        LiveIndex live = new LiveIndex(source.build(source.documents(10_000)));
        Batch batch = new Batch();
        IntStream.range(0, 5000).forEach(i -> batch.delete("d" + i));
        long before = live.apply(batch).postings();
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().equals("pnorm-merge")) {
                thread.join(30_000);
                assertTrue(thread.isDaemon() && !thread.isAlive());
            }
        }
        assertTrue(live.snapshot().postings() < 0.6 * before);
    }

    @Test
    void compactingLeavesNoTraceOfADeletedDocument(@TempDir Path folder) throws IOException {
        List<Document> documents = new ArrayList<>(source.documents(50));
        documents.add(Document.text("secret-id", Map.of("title", "secrets")).withKeywords("tag", "secret-tag"));
        Path file = folder.resolve("index");
        new LiveIndex(source.build(documents)).delete("secret-id").save(file);
        assertTrue(Files.readString(file, StandardCharsets.ISO_8859_1).contains("secret"));
        Index.open(file, PlainAnalysis.INSTANCE).compacted().save(file);
        assertFalse(Files.readString(file, StandardCharsets.ISO_8859_1).contains("secret"));
        source.assertSame(source.build(documents.subList(0, 50)), Index.open(file, PlainAnalysis.INSTANCE));
    }

    @Test
    void aBuilderExtendsAnIndexWithoutPilingUpSegments() {
        List<Document> documents = source.documents(200);
        Index index = source.build(List.of());
        for (Document document : documents) {
            index = index.toBuilder().add(document).build();
        }
        source.assertSame(source.build(documents), index);
        assertTrue(index.snapshot.segments().size() <= 4);
        IndexBuilder builder = index.toBuilder().weighting(Weighting.SATURATED);
        assertThrows(IllegalStateException.class, () -> builder.weighting(Weighting.BINARY));
        assertThrows(IllegalArgumentException.class, () -> builder.add(documents.get(7)));
    }

    @Test
    void aNewFieldIsStoredAsTheBuilderSaidUntilTheIndexIsSaved(@TempDir Path folder) throws IOException {
        Index built = Index.builder(PlainAnalysis.INSTANCE)
                .store(field -> true)
                .add(text("a"))
                .build();
        built.save(folder.resolve("index"));
        Index opened = Index.open(folder.resolve("index"), PlainAnalysis.INSTANCE);
        Document document = Document.text("b", Map.of("title", "known", "note", "new"));
        assertEquals(document.fields(), new LiveIndex(built).add(document).stored(1));
        assertEquals(
                Map.of("title", "known"), new LiveIndex(opened).add(document).stored(1));
        Index told = opened.toBuilder().store("note"::equals).build();
        assertEquals(document.fields(), new LiveIndex(told).add(document).stored(1));
    }

    private static Document text(String id) {
        return Document.text(id, Map.of("title", "t0"));
    }

    private static List<String> ids(Index index) {
        return IntStream.range(0, index.size()).mapToObj(index::id).toList();
    }
}
