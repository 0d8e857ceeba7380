package dev.pnorm.bench;

import java.io.Closeable;
import java.io.IOException;
import java.util.Locale;

/**
 * The same work done by pnorm and by its baselines. Every JVM makes its own instance, through a public constructor that
 * takes {@link Inputs}, so whatever only one contender needs is best loaded on first use.
 */
public interface Contest extends Closeable {
    /** The contender that the baselines are held against. */
    String OURS = "ours";

    /** Throws unless the contenders give the right answers in this case. It runs before anything is timed. */
    void check(String caseName) throws Exception;

    /** Sets up, untimed, what a contender does in a case. */
    Task task(String caseName, String contender) throws Exception;

    @Override
    default void close() throws IOException {}

    /** Fails a check, with a {@link String#format} message, unless the condition holds. */
    static void require(boolean condition, String format, Object... arguments) {
        if (!condition) {
            throw new IllegalStateException("wrong answer: " + String.format(Locale.ROOT, format, arguments));
        }
    }
}
