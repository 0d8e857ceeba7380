package dev.pnorm.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pnorm.cli.output.SafeText;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help.Ansi;

/** Where the command writes, always in UTF-8: results to one stream and all else to the other. */
public final class Console {
    /** The width of a stream that is no terminal. */
    public static final int NO_TERMINAL = 0;

    private static final int USUAL_WIDTH = 80;

    private final Results results;
    private final PrintWriter out;
    private final PrintWriter err;
    private final int outColumns;
    private final int errColumns;

    /** Writes to these streams, which are terminals of those widths or have {@link #NO_TERMINAL}. */
    public Console(OutputStream out, int outColumns, OutputStream err, int errColumns) {
        this.results = new Results(out);
        this.out = new PrintWriter(results, false, UTF_8);
        this.err = new PrintWriter(err, true, UTF_8);
        this.outColumns = outColumns;
        this.errColumns = errColumns;
    }

    /** Returns this process's streams, as {@code bin/pnorm} describes them in system properties. */
    static Console ofProcess() {
        System.setErr(new PrintStream(new FileOutputStream(errorDescriptor()), true, UTF_8));
        return new Console(
                new FileOutputStream(FileDescriptor.out),
                columns("pnorm.out.columns"),
                System.err,
                columns("pnorm.err.columns"));
    }

    private static FileDescriptor errorDescriptor() {
        Integer number = Integer.getInteger("pnorm.err.descriptor");
        if (number == null) {
            return FileDescriptor.err;
        }
        try {
            Constructor<FileDescriptor> numbered = FileDescriptor.class.getDeclaredConstructor(int.class);
            return numbered.trySetAccessible() ? numbered.newInstance(number) : FileDescriptor.err;
        } catch (ReflectiveOperationException e) {
            return FileDescriptor.err;
        }
    }

    private static int columns(String property) {
        Integer columns = Integer.getInteger(property);
        if (columns == null || "dumb".equals(System.getenv("TERM"))) {
            return NO_TERMINAL;
        }
        return columns > 0 ? columns : USUAL_WIDTH;
    }

    /** Returns the writer of results. */
    public PrintWriter out() {
        return out;
    }

    /** Tells the user something that is no result and no failure. */
    public void note(String message) {
        tell("note: ", message);
    }

    /**
     * Sends on the results so far.
     *
     * @throws UncheckedIOException if any could not be written, as when nobody reads them any more
     */
    public void flush() {
        out.flush();
        IOException failure = results.failure;
        results.failure = null;
        if (failure != null) {
            throw String.valueOf(failure.getMessage()).contains("pipe")
                    ? new ClosedPipe(failure)
                    : new UncheckedIOException(new IOException("cannot write the results: " + failure.getMessage()));
        }
    }

    void error(String message) {
        tell("pnorm: ", message);
    }

    private void tell(String prefix, String message) {
        out.flush();
        // A progress bar may be on the line.
        err.println((errColumns == NO_TERMINAL ? "" : "\r\u001B[K") + prefix + SafeText.line(message));
    }

    PrintWriter err() {
        return err;
    }

    int outColumns() {
        return outColumns;
    }

    int errColumns() {
        return errColumns;
    }

    Ansi ansi() {
        boolean wanted = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
        return outColumns != NO_TERMINAL && wanted ? Ansi.ON : Ansi.OFF;
    }

    /** The reader of the results has all that it wants, as {@code head} soon does. */
    static final class ClosedPipe extends UncheckedIOException {
        private static final long serialVersionUID = 1;

        ClosedPipe(IOException cause) {
            super(cause);
        }
    }

    /** Keeps the reason for a failed write, which a {@link PrintWriter} forgets, and writes nothing after it. */
    private static final class Results extends FilterOutputStream {
        private @Nullable IOException failure;
        private boolean broken;

        Results(OutputStream out) {
            super(out);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            try {
                if (!broken) {
                    out.write(bytes, offset, length);
                }
            } catch (IOException e) {
                failure = e;
                broken = true;
            }
        }
    }
}
