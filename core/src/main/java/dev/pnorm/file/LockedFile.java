package dev.pnorm.file;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * A file that one thread of one process has to itself, and may rename or delete before it lets go. The system releases
 * the lock of a process that dies.
 */
final class LockedFile implements Closeable {
    /** File locks belong to the process, so its threads take turns here first. */
    private static final Map<Path, Turn> TURNS = new ConcurrentHashMap<>();

    private final Path path;
    private final Turn turn = new Turn(Thread.currentThread(), new CountDownLatch(1));
    private @Nullable FileChannel channel;
    /** Stays open with the channel, because closing any channel of a file drops the process's locks on it. */
    private @Nullable FileChannel probe;

    private record Turn(Thread holder, CountDownLatch over) {}

    /** Names the file by its real path. */
    LockedFile(Path path) {
        this.path = path;
    }

    /** Waits for the file, creating it if need be, and returns it open for writing. */
    FileChannel acquire() throws IOException {
        awaitTurn();
        while (true) {
            channel = open();
            channel.lock();
            // The holder that we waited for may have renamed the file. If the name still leads to the one that we have
            // locked, a second lock by that name overlaps ours. Java has no other way to identify an open file.
            probe = open();
            try {
                probe.tryLock();
            } catch (OverlappingFileLockException sameFile) {
                return channel;
            }
            closeChannels();
        }
    }

    @Override
    public void close() throws IOException {
        try {
            closeChannels();
        } finally {
            TURNS.remove(path, turn);
            turn.over.countDown();
        }
    }

    private void awaitTurn() throws InterruptedIOException {
        for (Turn other; (other = TURNS.putIfAbsent(path, turn)) != null; ) {
            if (other.holder.equals(turn.holder)) {
                throw new IllegalStateException("this thread is already writing that index");
            }
            try {
                other.over.await();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("interrupted while waiting to write " + path);
            }
        }
    }

    private FileChannel open() throws IOException {
        return FileChannel.open(path, CREATE, WRITE, NOFOLLOW_LINKS);
    }

    private void closeChannels() throws IOException {
        try {
            if (probe != null) {
                probe.close();
            }
        } finally {
            if (channel != null) {
                channel.close();
            }
        }
    }
}
