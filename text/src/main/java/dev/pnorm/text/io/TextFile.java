package dev.pnorm.text.io;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongConsumer;
import java.util.function.ObjLongConsumer;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** The one way from a file to its text: standard input, gzip, byte-order marks and strict decoding. */
public final class TextFile {
    /** The path that stands for standard input. */
    public static final Path STANDARD_INPUT = Path.of("-");

    /** The most chars in a record or a line. The Bible has about four million. */
    public static final int MAX_RECORD_LENGTH = 50_000_000;

    private static final int BUFFER_SIZE = 1 << 16;
    private static final int GZIP_MARK = 0x1F8B;

    private final String name;
    private final CheckedReader checked;
    private final BufferedReader reader;
    private long lineNumber;

    private TextFile(String name, InputStream bytes, Charset encoding) throws IOException {
        InputStream plain = firstTwoBytes(bytes) == GZIP_MARK
                ? new BufferedInputStream(new GZIPInputStream(bytes, BUFFER_SIZE))
                : bytes;
        Charset marked = switch (firstTwoBytes(plain)) {
            case 0xFEFF, 0xFFFE -> UTF_16;
            case 0xEFBB -> UTF_8;
            default -> encoding;
        };
        this.name = name;
        this.checked = new CheckedReader(name, plain, marked);
        this.reader = new BufferedReader(checked);
        reader.mark(1);
        if (reader.read() != '\uFEFF') {
            reader.reset();
        }
    }

    /**
     * Passes each line, without its line end, and its number counted from 1.
     *
     * @throws InputException if the file cannot be read, or is not in that encoding
     */
    public static void forEachLine(Path file, Charset encoding, ObjLongConsumer<String> action) {
        read(file, encoding, bytes -> {}, text -> {
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                action.accept(line, text.lineNumber());
            }
        });
    }

    /** What is done with an open file. */
    interface Use {
        void accept(TextFile text) throws IOException;
    }

    static void read(Path file, Charset encoding, LongConsumer progress, Use use) {
        String name = nameOf(file);
        try (InputStream bytes = new BufferedInputStream(new Counted(open(file), progress))) {
            use.accept(new TextFile(name, bytes, encoding));
        } catch (IOException e) {
            throw new InputException(name, "cannot be read to its end (" + e.getMessage() + ")", e);
        }
    }

    /** Returns what messages call the file. */
    public static String nameOf(Path file) {
        return file.equals(STANDARD_INPUT) ? "standard input" : file.toString();
    }

    private static InputStream open(Path file) throws IOException {
        if (file.equals(STANDARD_INPUT)) {
            return System.in;
        }
        if (!Files.isReadable(file) || Files.isDirectory(file)) {
            String problem = Files.isDirectory(file) ? "is a folder, not a file" : "no permission to read it";
            throw new InputException(file.toString(), Files.exists(file) ? problem : "no such file");
        }
        // Unlike a channel, this stream also reads named pipes.
        return new FileInputStream(file.toFile());
    }

    private static int firstTwoBytes(InputStream bytes) throws IOException {
        bytes.mark(2);
        int both = bytes.read() << 8 | bytes.read();
        bytes.reset();
        return both;
    }

    String name() {
        return name;
    }

    String place(long line) {
        return name + ":" + line;
    }

    /** Returns the start of the text, and leaves it to be read. */
    String head() throws IOException {
        char[] head = new char[BUFFER_SIZE];
        reader.mark(head.length + 1);
        int length = 0;
        for (int count = 0; count >= 0 && length < head.length; ) {
            count = reader.read(head, length, head.length - length);
            length += Math.max(count, 0);
        }
        reader.reset();
        return new String(head, 0, length);
    }

    @Nullable
    String readLine() throws IOException {
        lineNumber++;
        return reader.readLine();
    }

    /** Returns the number of the line that {@link #readLine} last gave. */
    long lineNumber() {
        return lineNumber;
    }

    /** Hands the text to a parser that limits its own records, which need not be lines. */
    BufferedReader reader() {
        checked.allowLongLines();
        return reader;
    }

    InputException tooLong(long line) {
        return tooLong(place(line));
    }

    static InputException tooLong(String place) {
        return new InputException(place, "a record is longer than the limit of " + MAX_RECORD_LENGTH + " characters");
    }

    private static final class Counted extends FilterInputStream {
        private final LongConsumer progress;

        Counted(InputStream bytes, LongConsumer progress) {
            super(bytes);
            this.progress = progress;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = in.read(buffer, offset, length);
            progress.accept(Math.max(count, 0));
            return count;
        }

        /** Gzip looks for a further member only if bytes are available, and would stop early on a slow pipe. */
        @Override
        public int available() {
            return 1;
        }
    }
}
