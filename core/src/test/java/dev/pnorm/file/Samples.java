package dev.pnorm.file;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pnorm.Document;
import dev.pnorm.Index;
import dev.pnorm.Query;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Indexes that can be told apart, and that take several writes to save. */
final class Samples {
    private static final String PADDING = "x".repeat(3 * Output.BUFFER_BYTES);

    private Samples() {}

    static Index numbered(int number) {
        return Index.builder()
                .store(field -> true)
                .add(new Document(String.valueOf(number), Map.of("a", 1f), Map.of("text", PADDING), Map.of()))
                .build();
    }

    /** Returns the number of an index, having checked that it is whole. */
    static int numberOf(Index index) {
        assertEquals(Map.of("text", PADDING), index.stored(0));
        return Integer.parseInt(index.search(Query.term("a"), 1).get(0).id());
    }

    static Set<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).collect(Collectors.toSet());
        }
    }
}
