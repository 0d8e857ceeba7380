package dev.pnorm.cli;

import dev.pnorm.Index;
import dev.pnorm.IndexFileException;
import dev.pnorm.text.io.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The library's calls on index files, with their failures sorted into the user's to mend and the machine's. */
final class SavedIndex {
    /** Some work on an index file. */
    interface Work<T> {
        T run() throws IOException;
    }

    private SavedIndex() {}

    static boolean isAt(Path path) {
        return attempt(path, () -> Index.isIndex(path));
    }

    static Index open(Path path) {
        return attempt(path, () -> Index.open(path));
    }

    /** Finds out before a long read what saving would find out after it. */
    static void requireRoomAt(Path path) {
        Path folder = path.toAbsolutePath().getParent();
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new InputException(path.toString(), "is not a file, as an index is; name one, such as docs.pnorm");
        }
        if (path.toFile().length() > 0 && !isAt(path)) {
            throw new InputException(path.toString(), "is not an index, so it will not be overwritten");
        }
        if (folder == null || !Files.isDirectory(folder)) {
            throw new InputException(path.toString(), "its folder does not exist");
        }
    }

    static <T> T attempt(Path path, Work<T> work) {
        try {
            return work.run();
        } catch (IndexFileException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        } catch (AccessDeniedException e) {
            throw new InputException(path.toString(), "permission denied", e);
        } catch (IOException e) {
            throw new UncheckedIOException(new IOException(path + ": " + e.getMessage(), e));
        }
    }
}
