package dev.pnorm.file;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Index;
import dev.pnorm.index.IndexFormat;
import dev.pnorm.index.Snapshot;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** However a save ends, the file holds the old index or the new one. */
class FailedSaveTest {
    /** Each takes a JVM's start. CI asks for 200. */
    private static final int KILLS = Integer.getInteger("pnorm.kills", 10);

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void saveTheOldIndex() throws IOException {
        file = folder.resolve("index");
        Samples.numbered(0).save(file);
    }

    @Test
    void eachStepMayFail() throws IOException {
        Samples.numbered(1).save(file);
        Snapshot next = IndexFormat.read(file, null);
        FailingDisk sound = new FailingDisk(-1);
        save(next, sound);
        assertEquals(
                List.of("write", "write", "write", "write", "write", "write", "sync", "rename", "sync folder"),
                sound.steps);

        for (int step = 0; step < sound.steps.size(); step++) {
            Samples.numbered(0).save(file);
            FailingDisk disk = new FailingDisk(step);
            assertEquals(
                    "No space left on device",
                    assertThrows(IOException.class, () -> save(next, disk)).getMessage());
            assertEquals(step > sound.steps.indexOf("rename") ? 1 : 0, Samples.numberOf(Index.open(file)));
            assertEquals(Set.of("index"), Samples.namesIn(folder));
        }
    }

    @Test
    void anInterruptOrAFailedUpdateKeepsTheOldIndexAndFreesTheLock() throws IOException {
        Thread.currentThread().interrupt();
        assertThrows(IOException.class, () -> Samples.numbered(1).save(file));
        assertTrue(Thread.interrupted());
        assertThrows(
                IllegalArgumentException.class,
                () -> Index.update(
                        file,
                        saved -> saved.orElseThrow().toBuilder()
                                .add("0", Map.of())
                                .build()));
        assertEquals(0, Samples.numberOf(Index.open(file)));
        Samples.numbered(2).save(file);
        assertEquals(Set.of("index"), Samples.namesIn(folder));
    }

    @Test
    void theProcessMayBeKilledAtAnyMoment() throws Exception {
        Random random = new Random(1);
        boolean struckMidway = false;
        for (int kill = 0; kill < KILLS || (!struckMidway && kill < 1000); kill++) {
            Process child = ChildJvm.start(SavesForEver.class, file);
            try (BufferedReader saved = child.inputReader()) {
                int last = Integer.parseInt(saved.readLine());
                LockSupport.parkNanos(random.nextInt(20_000_000));
                // Process.destroyForcibly would close the pipe, with the child's last words in it.
                child.toHandle().destroyForcibly();
                child.waitFor();
                last = saved.lines().mapToInt(Integer::parseInt).max().orElse(last);
                int found = Samples.numberOf(Index.open(file));
                assertTrue(found == last || found == last + 1, found + " after the save of " + last + " returned");
            } finally {
                child.destroyForcibly();
            }
            struckMidway |= Samples.namesIn(folder).size() > 1;
        }
        assertTrue(struckMidway);
        Samples.numbered(0).save(file);
        assertFalse(Samples.namesIn(folder).size() > 1, "the next save clears up");
    }

    static final class SavesForEver {
        public static void main(String[] arguments) throws IOException {
            for (int number = 1; !System.out.checkError(); number++) {
                Samples.numbered(number).save(Path.of(arguments[0]));
                System.out.println(number);
            }
        }
    }

    private void save(Snapshot snapshot, Disk disk) throws IOException {
        try (Replacement replacement = new Replacement(file, disk)) {
            replacement.lock();
            replacement.commit(out -> IndexFormat.write(snapshot, out));
        }
    }

    /** Is full at one step. If that is a write, half of it gets through. */
    private static final class FailingDisk extends Disk {
        final List<String> steps = new ArrayList<>();
        private final int failing;

        FailingDisk(int failing) {
            this.failing = failing;
        }

        @Override
        void write(FileChannel channel, ByteBuffer bytes) throws IOException {
            int end = bytes.limit();
            super.write(channel, bytes.limit(end / 2));
            take("write");
            super.write(channel, bytes.limit(end));
        }

        @Override
        void sync(FileChannel channel) throws IOException {
            take("sync");
            super.sync(channel);
        }

        @Override
        void rename(Path from, Path to) throws IOException {
            take("rename");
            super.rename(from, to);
        }

        @Override
        void syncFolder(Path folder) throws IOException {
            take("sync folder");
            super.syncFolder(folder);
        }

        private void take(String step) throws IOException {
            if (steps.size() == failing) {
                throw new IOException("No space left on device");
            }
            steps.add(step);
        }
    }
}
