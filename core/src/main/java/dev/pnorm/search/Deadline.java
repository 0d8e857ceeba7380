package dev.pnorm.search;

import dev.pnorm.SearchCancelledException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Ends a search, by an exception, when its time is up or the thread that asked for it is interrupted. */
public final class Deadline {
    /** Longer timeouts would overflow the clock's arithmetic. */
    private static final Duration LONGEST = Duration.ofDays(36_500);

    private @Nullable Duration timeout;
    private @Nullable Thread caller;
    private long end;

    /** Starts the clock, on behalf of the current thread. */
    public Deadline start(@Nullable Duration allowed) {
        timeout = allowed;
        caller = Thread.currentThread();
        end = allowed == null ? 0 : System.nanoTime() + (allowed.compareTo(LONGEST) > 0 ? LONGEST : allowed).toNanos();
        return this;
    }

    /** Returns what is left of the timeout, or null if there is none. */
    public @Nullable Duration remaining() {
        return timeout == null ? null : Duration.ofNanos(end - System.nanoTime());
    }

    void copy(Deadline other) {
        timeout = other.timeout;
        caller = other.caller;
        end = other.end;
    }

    void clear() {
        caller = null;
    }

    /** Throws if the search is to end. It is cheap enough to call every few microseconds. */
    public void check() {
        if (caller != null && caller.isInterrupted()) {
            throw new SearchCancelledException("the search was interrupted");
        }
        if (timeout != null && System.nanoTime() - end >= 0) {
            throw new SearchCancelledException("the search ran out of time");
        }
    }
}
