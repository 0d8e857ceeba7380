package dev.pnorm.file;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pnorm.Hit;
import dev.pnorm.Index;
import dev.pnorm.Query;
import dev.pnorm.index.IndexFormat;
import dev.pnorm.index.LiveSegment;
import dev.pnorm.testing.PlainAnalysis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** If this fails, files that users have saved no longer read as they did: mend the code, or start format 2. */
class FixtureTest {
    @ParameterizedTest
    @EnumSource
    void format1StillOpens(Fixture fixture, @TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("index"), fixture.bytes());
        Index opened = Index.open(file, PlainAnalysis.INSTANCE);
        Index fresh = fixture.build();
        assertEquals(
                List.of(6, 1),
                IndexFormat.read(file, PlainAnalysis.INSTANCE).segments().stream()
                        .map(LiveSegment::size)
                        .toList());
        for (int document = 0; document < fresh.size(); document++) {
            assertEquals(fresh.id(document), opened.id(document));
            assertEquals(fresh.stored(document), opened.stored(document));
            assertEquals(fresh.weights(document), opened.weights(document));
        }
        String leaves = fixture == Fixture.TEXT ? "\"live jazz\" OR title:blu*" : "live OR blues";
        Query query = Query.parse(leaves + " OR tag:old");
        assertEquals(fresh.search(query, 9), opened.search(query, 9));
        assertEquals(
                List.of("d0", "d1", "d5"),
                opened.search(Query.parse("tag:new"), 9).stream().map(Hit::id).toList());
        opened.save(file);
        assertArrayEquals(fixture.bytes(), Files.readAllBytes(file));
    }
}
