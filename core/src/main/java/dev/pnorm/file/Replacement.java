package dev.pnorm.file;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.pnorm.IndexFileException;
import dev.pnorm.IndexFileException.Reason;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Replaces an index file whole or not at all: write a draft beside it, sync, rename, sync the folder. The draft is also
 * the lock by which writers take turns, so nothing is left lying about, and the next save reuses what a crash left.
 */
public final class Replacement implements Closeable {
    private final Disk disk;
    private final Path given;
    private final Path target;
    private final Path draft;
    private final LockedFile lock;
    /** Set while the draft's name is ours. */
    private @Nullable FileChannel channel;

    /** Prepares to replace or create a file, which may be reached through links. */
    public Replacement(Path file) throws IOException {
        this(file, new Disk());
    }

    Replacement(Path file, Disk disk) throws IOException {
        this.disk = disk;
        given = file;
        holdsIndex(); // Refuses before anything is created.
        target = realPath(file);
        draft = target.resolveSibling("." + target.getFileName() + ".pnorm-draft");
        lock = new LockedFile(draft);
    }

    /** Waits until no other writer has the file, and returns whether there is an index in it. */
    public boolean lock() throws IOException {
        channel = lock.acquire();
        return holdsIndex();
    }

    /** Writes the new index and puts it in place. Call it after {@link #lock}. */
    public void commit(Envelope.Writer body) throws IOException {
        FileChannel out = Objects.requireNonNull(channel).truncate(0);
        if (Disk.isPosix(target) && Files.exists(target)) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
        Envelope.write(bytes -> disk.write(out, bytes), body);
        disk.sync(out);
        holdsIndex(); // Writing took a while, and other programs do not heed the lock.
        disk.rename(draft, target);
        channel = null;
        disk.syncFolder(Objects.requireNonNull(target.getParent()));
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            // An interrupt closes the channel. The lock goes with it, and the draft may be another writer's by now.
            if (channel != null && channel.isOpen()) {
                Files.deleteIfExists(draft);
            }
        }
    }

    /** Returns false if there is nothing to lose, and refuses whatever must not be replaced. */
    private boolean holdsIndex() throws IOException {
        if (!Files.exists(given, NOFOLLOW_LINKS)) {
            return false;
        }
        boolean empty = Files.isRegularFile(given) && Files.size(given) == 0;
        if (!empty && !Envelope.isIndex(given)) {
            throw new IndexFileException(given, Reason.NOT_AN_INDEX, "is not a pnorm index, so it was not replaced");
        }
        if (!Files.isWritable(given)) {
            throw new AccessDeniedException(given.toString(), null, "the file is read-only");
        }
        return !empty;
    }

    private static Path realPath(Path file) throws IOException {
        Path absolute = file.toAbsolutePath();
        return Files.exists(absolute)
                ? absolute.toRealPath()
                : Objects.requireNonNull(absolute.getParent()).toRealPath().resolve(absolute.getFileName());
    }
}
