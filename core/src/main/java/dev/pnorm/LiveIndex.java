package dev.pnorm;

import dev.pnorm.index.Daemons;
import dev.pnorm.index.Edits;
import dev.pnorm.index.MergePolicy;
import dev.pnorm.index.SnapshotWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * An index that changes while it is searched, as a sequence of immutable {@link Index} snapshots. Any number of threads
 * may use it. Readers take no lock, writers take turns, and there is nothing to close.
 *
 * <pre>{@code
 * LiveIndex live = new LiveIndex(index);
 * live.apply(new LiveIndex.Batch().replace(revised).delete("d7"));
 * Hits hits = live.snapshot().search(query, 10);
 * }</pre>
 *
 * <p>A snapshot gives the same numbers, hits and scores, to the bit, as an index built afresh from its documents, with a
 * replaced document counting as added last. Changes are in memory until a snapshot is {@linkplain Index#save saved}.
 */
public final class LiveIndex {
    private final SnapshotWriter<Index> writer;

    /**
     * Starts from an index, which itself never changes. This reads its common terms once. Each large merge of segments
     * runs on a daemon thread that ends with it.
     */
    public LiveIndex(Index index) {
        this(index, Daemons.named("pnorm-merge"));
    }

    /** Starts from an index, and gives large merges to an executor. A merge that it rejects falls to the writer. */
    public LiveIndex(Index index, Executor merges) {
        writer = new SnapshotWriter<>(
                index.snapshot,
                Index::new,
                Objects.requireNonNull(merges, "merges"),
                MergePolicy.STANDARD,
                SnapshotWriter.SMALL_MERGE_BYTES);
    }

    /** Returns the documents as they are now. Document numbers hold for this snapshot only; ids are what lasts. */
    public Index snapshot() {
        return writer.published();
    }

    /**
     * Makes all of a batch's changes, in order, and returns the first snapshot that has them. No snapshot has only some.
     *
     * @throws IllegalArgumentException if a document is of the wrong kind, or is added under an id that is taken; then
     *     nothing has changed
     */
    public Index apply(Batch batch) {
        return writer.apply(edits -> batch.changes.forEach(change -> change.accept(edits)));
    }

    /** Applies a batch of one {@link Batch#add}. */
    public Index add(Document document) {
        return apply(new Batch().add(document));
    }

    /** Applies a batch of one {@link Batch#replace}. */
    public Index replace(Document document) {
        return apply(new Batch().replace(document));
    }

    /** Applies a batch of one {@link Batch#delete}. */
    public Index delete(String id) {
        return apply(new Batch().delete(id));
    }

    /** Changes to be made together, gathered by one thread. One batch of many costs much less than many of one. */
    public static final class Batch {
        private final List<Consumer<Edits>> changes = new ArrayList<>();

        /** Makes an empty batch. */
        public Batch() {}

        /** Adds a document, whose id must be free at this point of the batch. */
        public Batch add(Document document) {
            Objects.requireNonNull(document, "document");
            changes.add(edits -> edits.add(document));
            return this;
        }

        /** Adds a document, after deleting any that has its id. */
        public Batch replace(Document document) {
            return delete(document.id()).add(document);
        }

        /** Deletes the document with that id, if there is one. */
        public Batch delete(String id) {
            Objects.requireNonNull(id, "id");
            changes.add(edits -> edits.delete(id));
            return this;
        }
    }
}
