package dev.pnorm;

import dev.pnorm.file.Envelope;
import dev.pnorm.file.Replacement;
import dev.pnorm.index.DocumentWeights;
import dev.pnorm.index.IndexFormat;
import dev.pnorm.index.MergePolicy;
import dev.pnorm.index.Snapshot;
import dev.pnorm.search.Deadline;
import dev.pnorm.spi.Analysis;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * Documents, ready to be ranked. An index is immutable, so any number of threads may search it without locks, and there
 * is nothing to close. Its documents are numbered from 0 in the order in which they were added.
 *
 * <pre>{@code
 * Index index = Index.builder()
 *         .add("d1", Map.of("jazz", 0.9f, "live", 0.4f))
 *         .add("d2", Map.of("blues", 0.7f, "live", 0.8f))
 *         .build();
 * Hits hits = index.search(Query.parse("(jazz OR blues) AND^3 live"), 10);
 * }</pre>
 *
 * <p>A call that takes a query throws a {@link QueryException} if this index cannot answer it, as with an unknown field,
 * and a {@link SearchCancelledException} if its time runs out or its thread is interrupted.
 */
public final class Index {
    final Snapshot snapshot;

    Index(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    /** Starts an index of documents that bring their own weights. */
    public static IndexBuilder builder() {
        return IndexBuilder.empty(null);
    }

    /** Starts an index of text documents. */
    public static IndexBuilder builder(Analysis analysis) {
        return IndexBuilder.empty(Objects.requireNonNull(analysis, "analysis"));
    }

    /**
     * Opens a saved index, after checking all of it. Stored text stays in the file, which may be replaced by a save or
     * deleted, but not changed in place. The analysis comes from an {@link Analysis.Provider}.
     *
     * <p>A large index goes on listing its words' positions on a daemon thread, for about as long again. Phrases,
     * prefixes, NEAR and named text fields wait for that, within their timeout.
     *
     * @throws IndexFileException if the file is not an index, is damaged or too new, or names an unknown analysis
     */
    public static Index open(Path file) throws IOException {
        return new Index(IndexFormat.read(file, null));
    }

    /** Opens a saved index whose analysis has no provider. It must have the name that the file records. */
    public static Index open(Path file, Analysis analysis) throws IOException {
        return new Index(IndexFormat.read(file, Objects.requireNonNull(analysis, "analysis")));
    }

    /** Returns whether a path leads to a file that starts as an index does. It may yet be damaged or too new. */
    public static boolean isIndex(Path file) throws IOException {
        return Envelope.isIndex(file);
    }

    /**
     * Changes a saved index while other writers wait, so that no change is lost. {@code change} gets the index, or
     * nothing if there is none yet, and its result is {@linkplain #save saved} and returned. If it throws, the file stays
     * as it was.
     */
    public static Index update(Path file, Function<Optional<Index>, Index> change) throws IOException {
        try (Replacement replacement = new Replacement(file)) {
            Index changed = change.apply(replacement.lock() ? Optional.of(open(file)) : Optional.empty());
            replacement.commit(out -> IndexFormat.write(changed.snapshot, out));
            return changed;
        }
    }

    /**
     * Saves this index as one file, which is on the disk when this returns. Whatever fails, and whenever, the file holds
     * the old index or the new one. Writers take turns, across processes too.
     *
     * @throws IndexFileException if something is there that is neither an index nor an empty file
     */
    public void save(Path file) throws IOException {
        try (Replacement replacement = new Replacement(file)) {
            replacement.lock();
            replacement.commit(out -> IndexFormat.write(snapshot, out));
        }
    }

    /** Starts an index that has this one's settings and documents. */
    public IndexBuilder toBuilder() {
        return new IndexBuilder(snapshot);
    }

    /**
     * Returns the same documents in as few segments as can be, and without the postings and text of deleted ones, which
     * a snapshot of a {@link LiveIndex} may still hold and save.
     */
    public Index compacted() {
        return new Index(MergePolicy.THOROUGH.settle(snapshot));
    }

    /** Returns the best {@code k} hits of a query. */
    public Hits search(Query query, int k) {
        return search(Search.of(query).top(k));
    }

    /** Returns the best hits of a search. */
    public Hits search(Search search) {
        Deadline deadline = deadlineOf(search);
        return new PreparedSearch(snapshot, search, deadline).run(new Hits(), deadline.remaining());
    }

    /** Does the work of a search that need not be repeated when it is run many times, or for scores of documents. */
    public PreparedSearch prepare(Search search) {
        return new PreparedSearch(snapshot, search, deadlineOf(search));
    }

    /** Counts the documents that satisfy the query read as ordinary Boolean logic. */
    public int count(Query query) {
        return count(Search.of(query));
    }

    /** Counts the strict matches that pass the search's filter, within its timeout. Scores play no part. */
    public int count(Search search) {
        Deadline deadline = deadlineOf(search);
        return new PreparedSearch(snapshot, search.strict(), deadline).count(deadline.remaining());
    }

    /**
     * Returns the operator values and term weights behind a document's score.
     *
     * @throws IllegalArgumentException if no document has that id
     */
    public Explanation explain(Search search, String id) {
        int document = numberOf(id);
        if (document < 0) {
            throw new IllegalArgumentException("no document has the id '" + id + "'");
        }
        return prepare(search).explain(document);
    }

    /** Returns the number of documents. */
    public int size() {
        return snapshot.size();
    }

    /** Returns the id of the numbered document. */
    public String id(int document) {
        return snapshot.id(document);
    }

    /** Returns the number of the document with that id, or -1. */
    public int numberOf(String id) {
        return snapshot.numberOf(id);
    }

    /** Returns the {@linkplain IndexBuilder#store stored} fields of the numbered document. */
    public Map<String, String> stored(int document) {
        return snapshot.stored(document);
    }

    /** Returns the weights of the numbered document, each under a word that finds its term. */
    public Map<String, Float> weights(int document) {
        return DocumentWeights.of(snapshot, document);
    }

    /** Returns how text is analysed, or nothing for weighted documents. */
    public Optional<Analysis> analysis() {
        return Optional.ofNullable(snapshot.schema().analysis());
    }

    /** Returns how text is weighted. */
    public Weighting weighting() {
        return snapshot.schema().weighting();
    }

    /** Returns whether the index holds text with positions, which phrases, prefixes, NEAR and text fields need. */
    public boolean hasPositions() {
        return snapshot.schema().positions();
    }

    /** Returns the names of the text fields. */
    public List<String> textFields() {
        return snapshot.schema().textFields();
    }

    /** Returns the names of the text fields whose text is kept. */
    public List<String> storedFields() {
        return textFields().stream()
                .filter(snapshot.schema().storedFields()::contains)
                .toList();
    }

    /** Returns the names of the keyword fields. */
    public List<String> keywordFields() {
        return snapshot.schema().keywordFields();
    }

    /** Returns the number of (term, document) pairs held, including those of deleted documents not yet dropped. */
    public long postings() {
        return snapshot.segments().stream()
                .mapToLong(live -> live.segment().terms().columns().postings())
                .sum();
    }

    private static Deadline deadlineOf(Search search) {
        return new Deadline().start(search.options.timeout);
    }
}
