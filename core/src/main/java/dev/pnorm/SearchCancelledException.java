package dev.pnorm;

/**
 * A search ended early, because its timeout passed or its thread was interrupted. There is no partial result. An
 * interrupted thread stays interrupted.
 */
public final class SearchCancelledException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Makes an exception whose message gives the cause. */
    public SearchCancelledException(String message) {
        super(message);
    }
}
