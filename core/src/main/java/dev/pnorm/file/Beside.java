package dev.pnorm.file;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.ForkJoinTask;
import org.jspecify.annotations.Nullable;

/** Reading that the common pool may do while this thread reads something else. If the pool is busy, this thread does. */
public final class Beside<T> implements AutoCloseable {
    private final ForkJoinTask<?> task;
    private @Nullable T value;
    private @Nullable IOException failure;

    /** Starts to read the rest of an input, which the caller leaves alone until it has the result. */
    public Beside(Input in, Envelope.Reader<T> reader, boolean worthAThread) {
        task = ForkJoinTask.adapt(() -> {
            try {
                value = reader.read(in);
            } catch (IOException e) {
                failure = e;
            }
        });
        if (worthAThread) {
            task.fork();
        } else {
            task.invoke();
        }
    }

    public T result() throws IOException {
        task.join();
        if (failure != null) {
            throw failure;
        }
        return Objects.requireNonNull(value);
    }

    /** Leaves no work running, even if the caller's own reading failed. */
    @Override
    public void close() {
        task.quietlyJoin();
    }
}
