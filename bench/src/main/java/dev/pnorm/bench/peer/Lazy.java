package dev.pnorm.bench.peer;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Something loaded on first use, so that a contender's JVM does not hold its rival's index. */
public final class Lazy<T> implements Closeable {
    private final Loader<T> loader;
    private @Nullable T value;

    /** Loads the value. */
    @FunctionalInterface
    public interface Loader<T> {
        /** Returns the value. */
        T load() throws IOException;
    }

    /** Loads nothing yet. */
    public Lazy(Loader<T> loader) {
        this.loader = loader;
    }

    /** Returns the value. */
    public T get() throws IOException {
        if (value == null) {
            value = loader.load();
        }
        return value;
    }

    @Override
    public void close() throws IOException {
        if (value instanceof Closeable closeable) {
            closeable.close();
        }
    }
}
