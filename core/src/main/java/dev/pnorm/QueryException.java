package dev.pnorm;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A query that cannot be read or run: bad syntax, a value out of range, an unknown field or a limit passed. */
public final class QueryException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** The message without the position. */
    private final String reason;

    /** The query's text, if the fault has a place in one. */
    private final @Nullable String text;

    /** The index of the fault in the text, or -1. */
    private final int position;

    /** Reports a fault that has no place in any text. */
    public QueryException(String message) {
        super(message);
        this.reason = message;
        this.text = null;
        this.position = -1;
    }

    /** Reports a fault at an index of the query's text, from 0 up to and including its length. */
    public QueryException(String message, String text, int position) {
        super("at character " + (text.codePointCount(0, position) + 1) + ": " + message);
        this.reason = message;
        this.text = text;
        this.position = position;
    }

    /** Returns the cause and the likely mend, without the position. */
    public String reason() {
        return reason;
    }

    /** Returns the text that {@link #position} points into. */
    public Optional<String> text() {
        return Optional.ofNullable(text);
    }

    /** Returns the index of the fault in the query's text, from 0, or -1 if it has none. The message counts from 1. */
    public int position() {
        return position;
    }
}
