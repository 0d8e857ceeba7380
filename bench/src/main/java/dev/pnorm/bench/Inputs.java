package dev.pnorm.bench;

import dev.pnorm.Document;
import dev.pnorm.Query;
import dev.pnorm.text.io.DocumentReader;
import dev.pnorm.text.io.QueryFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The documents and queries of a run: the user's, or else generated ones. They are the same in every JVM. */
public final class Inputs {
    private static final String PREFIX = "pnorm.bench.";

    private final @Nullable Path corpus;
    private final @Nullable Path queries;
    private final @Nullable Path data;
    private final Effort effort;
    private final int documents;

    Inputs(@Nullable Path corpus, @Nullable Path queries, @Nullable Path data, Effort effort, int documents) {
        this.corpus = corpus;
        this.queries = queries;
        this.data = data;
        this.effort = effort;
        this.documents = documents;
    }

    /** Returns the inputs of the run that started this JVM. */
    public static Inputs inherited() {
        Effort effort = Effort.valueOf(System.getProperty(PREFIX + "effort", Effort.QUICK.name()));
        int documents = Integer.getInteger(PREFIX + "documents", effort.documents);
        return new Inputs(inheritedPath("corpus"), inheritedPath("queries"), inheritedPath("data"), effort, documents);
    }

    private static @Nullable Path inheritedPath(String name) {
        String value = System.getProperty(PREFIX + name, "");
        return value.isEmpty() ? null : Path.of(value);
    }

    /** Returns the system properties that {@link #inherited} reads. */
    Map<String, String> properties() {
        Map<String, String> properties = new HashMap<>();
        properties.put(PREFIX + "effort", effort.name());
        properties.put(PREFIX + "documents", String.valueOf(documents));
        properties.put(PREFIX + "corpus", corpus == null ? "" : corpus.toString());
        properties.put(PREFIX + "queries", queries == null ? "" : queries.toString());
        properties.put(PREFIX + "data", data == null ? "" : data.toString());
        return properties;
    }

    /** Returns whether the run is a quick one or a smoke run. */
    public boolean quick() {
        return effort != Effort.FULL;
    }

    /** Returns whether the run is a smoke run. */
    public boolean smoke() {
        return effort == Effort.SMOKE;
    }

    /** Returns how many documents a generated corpus has. */
    public int documents() {
        return documents;
    }

    /** Returns the corpus that the user named. */
    public Optional<Path> givenCorpus() {
        return Optional.ofNullable(corpus);
    }

    /** Returns the file of documents, generated if the user named none. */
    public Path corpus() throws IOException {
        return corpus != null ? corpus : ZipfCorpus.file(documents);
    }

    /** Returns the folder of test collections: the one named, or else the one that holds the folder of queries. */
    public Optional<Path> data() {
        return Optional.ofNullable(data != null || queries == null ? data : queries.resolve(".."));
    }

    /** Returns the folder for what is kept between runs. */
    public Path cache() {
        return Cache.folder();
    }

    /** Streams the corpus. */
    public void forEachDocument(Consumer<Document> action) throws IOException {
        forEachDocument(corpus(), action);
    }

    /** Streams a file of documents. */
    public static void forEachDocument(Path file, Consumer<Document> action) {
        DocumentReader.standard().read(file, action);
    }

    /** Returns whether there are queries of this set. A folder of queries need not hold them all. */
    public boolean hasQueries(String set) {
        return queries == null ? QuerySampler.SETS.contains(set) : Files.exists(queries.resolve(set + ".tsv"));
    }

    /** Returns the queries of a set: {@code or}, {@code and}, {@code nested}, {@code long} or {@code phrase}. */
    public List<Query> queries(String set) throws IOException {
        return queries(set, Query.DEFAULT_P);
    }

    /** Returns the queries of a set, with this p in the operators that name none. */
    public List<Query> queries(String set, double p) throws IOException {
        return queries((queries != null ? queries : QuerySampler.folder(corpus())).resolve(set + ".tsv"), p);
    }

    /** Returns the queries in a file. */
    public static List<Query> queries(Path file, double p) {
        return QueryFile.read(file).stream()
                .map(entry -> Query.parse(entry.text(), p))
                .toList();
    }
}
