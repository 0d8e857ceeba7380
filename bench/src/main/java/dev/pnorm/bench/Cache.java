package dev.pnorm.bench;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.lucene.util.IOUtils;

/** Files and folders that take long to make, kept between runs. A name must say everything its entry depends on. */
public final class Cache {
    private Cache() {}

    /** Makes an entry. */
    @FunctionalInterface
    public interface Maker {
        /** Writes the file or folder at this path, which does not exist yet. */
        void write(Path path) throws IOException;
    }

    /** Returns the folder of the cache, which may be deleted whenever no benchmark runs. */
    public static Path folder() {
        return Path.of(System.getProperty("pnorm.bench.cache", "target/bench-cache"));
    }

    /** Returns a new empty folder on the cache's disk, which the caller deletes. */
    public static Path scratch() throws IOException {
        return Files.createTempDirectory(Files.createDirectories(folder()), "scratch");
    }

    /** Returns the entry of that name, made first if need be. An interrupted run leaves no half entry. */
    public static Path entry(String name, Maker maker) throws IOException {
        Path entry = folder().resolve(name);
        if (!Files.exists(entry)) {
            Bench.progress("making " + entry);
            Path scratch = scratch();
            try {
                maker.write(scratch.resolve(name));
                if (!Files.exists(entry)) {
                    Files.move(scratch.resolve(name), entry, StandardCopyOption.ATOMIC_MOVE);
                }
            } finally {
                IOUtils.rm(scratch);
            }
        }
        return entry;
    }

    /** Returns a part of a name that changes when the file does. */
    public static String keyOf(Path file) throws IOException {
        int hash = Objects.hash(
                file.toRealPath().toString(),
                Files.size(file),
                Files.getLastModifiedTime(file).toMillis());
        return file.getFileName() + "-" + Integer.toHexString(hash);
    }

    /** Returns a part of a name that changes with those classes of a jar whose paths match. */
    public static String keyOfCode(Class<?> inJar, String paths) throws IOException {
        try (ZipFile jar = new ZipFile(Path.of(URI.create(inJar.getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toString()))
                .toFile())) {
            return Long.toHexString(jar.stream()
                    .filter(entry -> entry.getName().matches(paths))
                    .mapToLong(ZipEntry::getCrc)
                    .sum());
        }
    }
}
