package dev.pnorm.file;

import dev.pnorm.Index;
import dev.pnorm.IndexFileException;
import dev.pnorm.LiveIndex;
import dev.pnorm.Query;
import dev.pnorm.QueryException;
import dev.pnorm.Search;
import dev.pnorm.testing.PlainAnalysis;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A body with a right checksum is either refused or gives an index that works. Run with {@code bin/fuzz}. */
public final class IndexFileFuzzer {
    private static final List<Query> QUERIES = Stream.of(
                    "jazz OR blues OR live",
                    "jazz AND NOT tag:new",
                    "\"live jazz\" OR \"the blues\" OR title:jazz",
                    "b* NEAR/3 jazz OR body:l*")
            .map(Query::parse)
            .toList();

    private static Path scratch;

    private IndexFileFuzzer() {}

    /** Random bytes seldom get past the schema, so the input also serves as a list of edits to each fixture. */
    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        if (scratch == null) {
            scratch = Files.createTempFile("pnorm", ".fuzz");
            scratch.toFile().deleteOnExit();
        }
        check(input, scratch);
        for (Fixture fixture : Fixture.values()) {
            byte[] body = bodyOf(fixture.bytes());
            for (ByteBuffer edits = ByteBuffer.wrap(input); edits.remaining() >= 3; ) {
                body[edits.getChar() % body.length] = edits.get();
            }
            check(body, scratch);
        }
    }

    static byte[] bodyOf(byte[] file) {
        return Arrays.copyOfRange(file, Envelope.HEADER_BYTES, file.length - Envelope.FOOTER_BYTES);
    }

    /** Returns why the body was refused, if it was. */
    static Optional<String> check(byte[] body, Path file) throws IOException {
        Files.deleteIfExists(file);
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            Envelope.write(
                    bytes -> new Disk().write(channel, bytes),
                    out -> out.writeBytes(ByteBuffer.wrap(body), 0, body.length));
        }
        Index index;
        try {
            index = Index.open(file, PlainAnalysis.INSTANCE);
        } catch (IndexFileException refused) {
            return Optional.of(refused.getMessage());
        }
        use(index);
        use(
                index.size() == 0
                        ? index
                        : new LiveIndex(index, Runnable::run)
                                .delete(index.id(0))
                                .compacted());
        return Optional.empty();
    }

    private static void use(Index index) {
        for (int document = 0; document < index.size(); document++) {
            index.numberOf(index.id(document));
            index.stored(document);
            index.weights(document);
        }
        for (Query query : QUERIES) {
            try {
                Search search = Search.of(query).top(2);
                if (!index.search(search).equals(index.search(search.exhaustive()))) {
                    throw new AssertionError("pruning changed the hits of " + query);
                }
            } catch (QueryException notForThisIndex) {
                // It has no positions, or no such field.
            }
        }
    }
}
