package dev.pnorm.file;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Index;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TwoWritersTest {
    private static final int APPENDS = 30;

    @TempDir
    Path folder;

    @Test
    void processesAndThreadsThatAppendAtOnceLoseNothing() throws Exception {
        Path file = folder.resolve("index");
        List<Process> children = new ArrayList<>();
        for (String name : List.of("a", "b", "c")) {
            children.add(ChildJvm.start(Appends.class, file, name));
        }
        for (int seen = 0; children.stream().anyMatch(Process::isAlive); Thread.sleep(1)) {
            int size = Files.exists(file) ? Index.open(file).size() : 0;
            assertTrue(size >= seen);
            seen = size;
        }
        for (Process child : children) {
            ChildJvm.awaitSuccess(child);
        }
        assertEquals(children.size() * 2 * APPENDS, Index.open(file).size());
        assertEquals(Set.of("index"), Samples.namesIn(folder));
    }

    /** Appends on two threads, which spell the file's name differently. */
    static final class Appends {
        public static void main(String[] arguments) {
            Path file = Path.of(arguments[0]);
            Path alias = file.resolveSibling(".").resolve(file.getFileName());
            CompletableFuture<?> other = CompletableFuture.runAsync(() -> append(alias, arguments[1] + "-first-"));
            append(file, arguments[1] + "-second-");
            other.join();
        }

        private static void append(Path file, String prefix) {
            for (int i = 0; i < APPENDS; i++) {
                String id = prefix + i;
                assertDoesNotThrow(() -> Index.update(
                        file,
                        saved -> saved.map(Index::toBuilder)
                                .orElseGet(Index::builder)
                                .add(id, Map.of("a", 1f))
                                .build()));
            }
        }
    }

    @Test
    void aSaveInsideAnUpdateOfTheSameFileIsRefusedRatherThanLeftWaiting() throws IOException {
        Path file = folder.resolve("index");
        Index.update(file, none -> {
            assertThrows(IllegalStateException.class, () -> Samples.numbered(1).save(file));
            return Samples.numbered(2);
        });
        assertEquals(2, Samples.numberOf(Index.open(file)));
    }
}
