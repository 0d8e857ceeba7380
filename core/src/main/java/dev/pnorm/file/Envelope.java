package dev.pnorm.file;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.pnorm.IndexFileException;
import dev.pnorm.IndexFileException.Reason;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.zip.CRC32C;

/** What surrounds an index in its file: a header that names the format, and a footer that vouches for the rest. */
public final class Envelope {
    public static final int FORMAT = 1;

    /** As in PNG, no text starts with the first byte, and a transfer that rewrites line ends spoils the last two. */
    private static final long MAGIC = ByteBuffer.wrap(new byte[] {(byte) 0x89, 'P', 'N', 'O', 'R', 'M', '\r', '\n'})
            .order(LITTLE_ENDIAN)
            .getLong();

    /** Magic, format and their checksum. These stay the same in every format. */
    static final int HEADER_BYTES = 16;
    /** The body's length and checksum, and the magic again. */
    static final int FOOTER_BYTES = 20;

    private Envelope() {}

    /** Writes a body. */
    @FunctionalInterface
    public interface Writer {
        void write(Output out) throws IOException;
    }

    /** Reads a body. */
    @FunctionalInterface
    public interface Reader<T> {
        T read(Input in) throws IOException;
    }

    /** Returns whether a path leads to a regular file that is an index, though perhaps a damaged or too new one. */
    public static boolean isIndex(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (FileChannel channel = FileChannel.open(file)) {
            return hasMagic(file, channel);
        }
    }

    public static void write(Output.Sink sink, Writer body) throws IOException {
        sink.write(header(FORMAT));
        CRC32C checksum = new CRC32C();
        long[] length = {0};
        Output out = new Output(bytes -> {
            length[0] += bytes.remaining();
            checksum.update(bytes.duplicate());
            sink.write(bytes);
        });
        body.write(out);
        out.flush();
        sink.write(allocate(FOOTER_BYTES)
                .putLong(length[0])
                .putInt((int) checksum.getValue())
                .putLong(MAGIC)
                .flip());
    }

    /** Checks the whole file, and only then reads its body. */
    public static <T> T read(Path file, Reader<T> body) throws IOException {
        // Opening a pipe would wait for its writer.
        if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
            throw notAnIndex(file);
        }
        try (FileChannel channel = FileChannel.open(file)) {
            checkHeader(file, channel);
            Input in = new Input(file, channel, HEADER_BYTES, checkBody(file, channel));
            T value = body.read(in);
            in.requireEnd();
            return value;
        }
    }

    static ByteBuffer header(int format) {
        ByteBuffer header = allocate(HEADER_BYTES).putLong(MAGIC).putInt(format);
        CRC32C checksum = new CRC32C();
        checksum.update(header.duplicate().flip());
        return header.putInt((int) checksum.getValue()).flip();
    }

    /** Only the start counts: an archive may well end with an index, and must not be taken for one and replaced. */
    private static boolean hasMagic(Path file, FileChannel channel) throws IOException {
        return channel.size() >= Long.BYTES
                && readFully(file, channel, 0, allocate(Long.BYTES)).getLong() == MAGIC;
    }

    private static void checkHeader(Path file, FileChannel channel) throws IOException {
        if (!hasMagic(file, channel)) {
            throw notAnIndex(file);
        }
        ByteBuffer header = readFully(file, channel, 0, allocate(HEADER_BYTES));
        int format = header.getInt(Long.BYTES);
        if (format < 1 || !header.equals(header(format))) {
            throw damaged(file, "its header's checksum does not match");
        }
        if (format > FORMAT) {
            throw new IndexFileException(
                    file,
                    Reason.TOO_NEW,
                    "is an index of format " + format + ", but this version of pnorm reads up to format " + FORMAT);
        }
    }

    /** Returns where the body ends. */
    private static long checkBody(Path file, FileChannel channel) throws IOException {
        long end = Math.max(HEADER_BYTES, channel.size() - FOOTER_BYTES);
        ByteBuffer footer = readFully(file, channel, end, allocate(FOOTER_BYTES));
        long length = footer.getLong();
        int expected = footer.getInt();
        if (length != end - HEADER_BYTES || footer.getLong() != MAGIC) {
            throw damaged(file, "it was cut short, or its end was changed");
        }
        CRC32C checksum = new CRC32C();
        // The channel reads into a direct buffer without a second copy, which is worth it only for a large file.
        int capacity = Output.BUFFER_BYTES;
        ByteBuffer chunk = length > 16L * capacity ? ByteBuffer.allocateDirect(capacity) : allocate(capacity);
        for (long at = HEADER_BYTES; at < end; at += capacity) {
            checksum.update(readFully(file, channel, at, chunk.clear().limit((int) Math.min(capacity, end - at))));
        }
        if ((int) checksum.getValue() != expected) {
            throw damaged(file, "its checksum does not match");
        }
        return end;
    }

    /** Fills a buffer from its start to its limit, and returns it ready to be read. */
    static ByteBuffer readFully(Path file, FileChannel channel, long from, ByteBuffer buffer) throws IOException {
        while (buffer.hasRemaining()) {
            if (channel.read(buffer, from + buffer.position()) < 0) {
                throw damaged(file, "it was cut short");
            }
        }
        return buffer.flip();
    }

    static IndexFileException damaged(Path file, String fault) {
        return new IndexFileException(file, Reason.DAMAGED, "is a damaged index: " + fault);
    }

    private static IndexFileException notAnIndex(Path file) {
        return new IndexFileException(file, Reason.NOT_AN_INDEX, "is not a pnorm index");
    }

    private static ByteBuffer allocate(int bytes) {
        return ByteBuffer.allocate(bytes).order(LITTLE_ENDIAN);
    }
}
