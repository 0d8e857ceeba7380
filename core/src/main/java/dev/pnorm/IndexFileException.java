package dev.pnorm;

import java.io.IOException;
import java.nio.file.Path;

/** A file is not an index that this version can open or replace. The message names the file and the cause. */
public final class IndexFileException extends IOException {
    private static final long serialVersionUID = 1;

    /** What is wrong with the file. */
    public enum Reason {
        /** It is some other kind of file. */
        NOT_AN_INDEX,
        /** It was an index, and has been cut short or changed. */
        DAMAGED,
        /** A later version of the library wrote it. */
        TOO_NEW,
        /** It is sound, but the analysis that its text went through is not at hand. */
        UNKNOWN_ANALYSIS
    }

    /** Never null. */
    private final Reason reason;

    /** Makes an exception whose message is the file's name and then {@code cause}. */
    public IndexFileException(Path file, Reason reason, String cause) {
        super(file + " " + cause);
        this.reason = reason;
    }

    /** Returns what is wrong with the file. */
    public Reason reason() {
        return reason;
    }
}
