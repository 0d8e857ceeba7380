package dev.pnorm.file;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Index;
import dev.pnorm.IndexFileException;
import dev.pnorm.IndexFileException.Reason;
import dev.pnorm.testing.PlainAnalysis;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The children have 16 MB of heap, so a length that was trusted would end them. */
class DamagedFileTest {
    @TempDir
    Path folder;

    @Test
    void everyTruncationAndEveryFlippedByteIsRefused() throws Exception {
        ChildJvm.run(Accidents.class, folder.resolve("index"));
    }

    static final class Accidents {
        public static void main(String[] arguments) throws IOException {
            Path file = Path.of(arguments[0]);
            for (Fixture fixture : Fixture.values()) {
                byte[] sound = fixture.bytes();
                for (int at = 0; at < sound.length; at++) {
                    Reason expected = at < Long.BYTES ? Reason.NOT_AN_INDEX : Reason.DAMAGED;
                    assertEquals(
                            expected, refusal(Arrays.copyOf(sound, at), file).reason());
                    for (int flip : new int[] {1 << (at % 8), 0xFF}) {
                        byte[] flipped = sound.clone();
                        flipped[at] ^= (byte) flip;
                        assertEquals(expected, refusal(flipped, file).reason());
                    }
                }
                assertEquals(
                        Reason.DAMAGED,
                        refusal(Arrays.copyOf(sound, sound.length + 1), file).reason());
            }
        }
    }

    @Test
    void aRightChecksumEarnsNoTrust() throws Exception {
        ChildJvm.run(Forgeries.class, folder.resolve("index"));
    }

    static final class Forgeries {
        private static final byte[][] PATCHES = {{0}, {1}, {31}, {-1}, {-1, -1, -1, 0x7F}, {-128, -128, -128, -128, 7}};

        /** Faults that would pass for data, and give wrong scores, if they were not looked for. */
        private static final List<String> CAUSES = List.of(
                "a weight is out of range",
                "a norm is out of range",
                "a term has no postings",
                "counts disagree",
                "a string twice",
                "not UTF-8",
                "words are out of order",
                "bytes left over",
                "size is out of range");

        public static void main(String[] arguments) throws IOException {
            Path file = Path.of(arguments[0]);
            Set<String> refusals = new HashSet<>();
            for (Fixture fixture : Fixture.values()) {
                byte[] sound = IndexFileFuzzer.bodyOf(fixture.bytes());
                assertTrue(IndexFileFuzzer.check(sound, file).isEmpty());
                for (int at = 0; at < sound.length; at++) {
                    assertTrue(IndexFileFuzzer.check(Arrays.copyOf(sound, at), file)
                            .isPresent());
                    for (byte[] patch : PATCHES) {
                        byte[] forged = sound.clone();
                        System.arraycopy(patch, 0, forged, at, Math.min(patch.length, forged.length - at));
                        IndexFileFuzzer.check(forged, file).ifPresent(refusals::add);
                    }
                }
            }
            for (String cause : CAUSES) {
                assertTrue(refusals.stream().anyMatch(refusal -> refusal.contains(cause)), cause);
            }
        }
    }

    @Test
    void aLaterFormatIsTooNewWhateverFollowsItsHeader() throws IOException {
        Path file = folder.resolve("index");
        byte[] later = ByteBuffer.allocate(99).put(Envelope.header(2)).array();
        IndexFileException refusal = refusal(later, file);
        assertEquals(Reason.TOO_NEW, refusal.reason());
        assertEquals(
                file + " is an index of format 2, but this version of pnorm reads up to format 1",
                refusal.getMessage());
    }

    private static IndexFileException refusal(byte[] bytes, Path file) throws IOException {
        Files.deleteIfExists(file);
        Files.write(file, bytes);
        return assertThrows(IndexFileException.class, () -> Index.open(file, PlainAnalysis.INSTANCE));
    }
}
