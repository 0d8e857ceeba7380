package dev.pnorm.text.io;

import org.jspecify.annotations.Nullable;

/** A file cannot be read as it stands. The message gives the place and the cause, and is meant for the user. */
public final class InputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Reports a fault at a place such as {@code docs.csv:12}. */
    public InputException(String place, String problem) {
        this(place, problem, null);
    }

    /** Reports a fault that a library found. */
    public InputException(String place, @Nullable String problem, @Nullable Throwable cause) {
        super(place + ": " + problem, cause);
    }
}
