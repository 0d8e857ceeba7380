package dev.pnorm.bench.peer;

import dev.pnorm.Document;
import dev.pnorm.bench.Cache;
import dev.pnorm.bench.Inputs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Documents that can be streamed any number of times.
 *
 * @param key names the documents in the cache
 * @param weighted whether they bring weights rather than text
 */
public record Corpus(String key, boolean weighted, Source documents) {
    /** Streams documents. */
    @FunctionalInterface
    public interface Source {
        /** Passes each document to the action, in order. */
        void forEach(Consumer<Document> action) throws IOException;
    }

    /** Returns the text documents in a file. */
    public static Corpus of(Path file) throws IOException {
        return new Corpus(Cache.keyOf(file), false, action -> Inputs.forEachDocument(file, action));
    }

    /** Returns so many documents from a seeded generator, which is made anew for each pass. */
    public static Corpus generated(String name, boolean weighted, int size, Supplier<Supplier<Document>> generator) {
        return new Corpus(
                name + "-" + size,
                weighted,
                action -> Stream.generate(generator.get()).limit(size).forEach(action));
    }
}
