package dev.pnorm.file;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pnorm.IndexFileException;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Decodes what {@link Output} wrote. Every read is checked, and one that cannot be right reports a damaged file. */
public final class Input {
    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, LITTLE_ENDIAN);
    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, LITTLE_ENDIAN);
    private static final int MAX_ARRAY = Integer.MAX_VALUE - 16;

    private final Path file;
    private final FileChannel channel;
    private final long end;
    /** Has a long to spare, since unpacking reads a whole one for each value. */
    private final byte[] buffer = new byte[Output.BUFFER_BYTES + Long.BYTES];
    /** Where in the file the buffer starts. */
    private long base;

    private int next;
    private int limit;

    Input(Path file, FileChannel channel, long start, long end) {
        this.file = file;
        this.channel = channel;
        this.end = end;
        base = start;
    }

    /** Reports the file as damaged unless the condition holds. */
    public void require(boolean condition, String fault) throws IndexFileException {
        if (!condition) {
            throw damaged(fault);
        }
    }

    public IndexFileException damaged(String fault) {
        return Envelope.damaged(file, fault + " near byte " + position());
    }

    /** Checks that the rest of the file can hold that many items, and that an array can. Call it before allocating. */
    public void requireRoom(long items, int leastBitsEach) throws IndexFileException {
        require(
                items >= 0 && items <= MAX_ARRAY && items * leastBitsEach <= remaining() * Byte.SIZE,
                "a length exceeds the file");
    }

    /** Reads a number from 0 to {@code max}. */
    public int readNumber(int max) throws IOException {
        long number = 0;
        for (int shift = 0, part = -1; part < 0; shift += 7) {
            require(shift < Integer.SIZE, "a number is too long");
            part = buffer[take(1)];
            number |= (part & 0x7FL) << shift;
        }
        require(number <= max, "a number is out of range");
        return (int) number;
    }

    /** Reads a number of items that the rest of the file has room for. */
    public int readCount(int leastBitsEach) throws IOException {
        int count = readNumber(MAX_ARRAY);
        requireRoom(count, leastBitsEach);
        return count;
    }

    /** Reads four bytes as an int from 0 to {@code max}. */
    public int readFixed(int max) throws IOException {
        int value = (int) INT.get(buffer, take(Integer.BYTES));
        require(value >= 0 && value <= max, "a number is out of range");
        return value;
    }

    public String readString() throws IOException {
        return new String(readBytes(readCount(Byte.SIZE)), UTF_8);
    }

    public byte[] readBytes(long length) throws IOException {
        requireRoom(length, Byte.SIZE);
        byte[] bytes = new byte[(int) length];
        for (int at = 0, count; at < bytes.length; at += count) {
            count = Math.min(bytes.length - at, Output.BUFFER_BYTES);
            System.arraycopy(buffer, take(count), bytes, at, count);
        }
        return bytes;
    }

    public void readFloats(float[] into, int from, int to) throws IOException {
        for (int at = from, count; at < to; at += count) {
            count = Math.min(to - at, Output.RUN);
            int start = take(count * Float.BYTES);
            for (int i = 0; i < count; i++) {
                into[at + i] = Float.intBitsToFloat((int) INT.get(buffer, start + i * Float.BYTES));
            }
        }
    }

    /** Reads values from 0 up to, but not including, the bound. */
    public void readInts(int[] into, int from, int to, int bound) throws IOException {
        int max = -1;
        for (int at = from, count; at < to; at += count) {
            count = Math.min(to - at, Output.RUN);
            int width = readWidth();
            int bit = takeBits(count * width);
            for (int i = at; i < at + count; i++, bit += width) {
                into[i] = unpack(bit, width);
                max = Math.max(max, into[i]);
            }
        }
        require(max < bound, "a number is out of range");
    }

    /** Reads strictly ascending values from 0 up to, but not including, the bound. */
    public void readAscending(int[] into, int from, int to, int bound) throws IOException {
        long value = -1;
        for (int at = from, count; at < to; at += count) {
            count = Math.min(to - at, Output.RUN);
            int width = readWidth();
            int bit = takeBits(count * width);
            for (int i = at; i < at + count; i++, bit += width) {
                value += unpack(bit, width) + 1L;
                into[i] = (int) value;
            }
        }
        require(value < bound, "a number is out of range");
    }

    /** Returns the offset in the file of the next byte. */
    public long position() {
        return base + next;
    }

    public void skip(int bytes) throws IOException {
        requireRoom(bytes, Byte.SIZE);
        if (bytes <= limit - next) {
            next += bytes;
        } else {
            base = position() + bytes;
            next = 0;
            limit = 0;
        }
    }

    /** Skips a section, and returns an input of its own for it. */
    public Input section() throws IOException {
        int length = readNumber(Integer.MAX_VALUE);
        skip(length);
        return new Input(file, channel, position() - length, position());
    }

    public void requireEnd() throws IndexFileException {
        require(remaining() == 0, "there are bytes left over");
    }

    /** Maps a part of the file that was read or skipped. The mapping outlives the file's channel and its name. */
    public ByteBuffer map(long from, long to) throws IOException {
        require(to - from <= Integer.MAX_VALUE, "a record is too long");
        return channel.map(FileChannel.MapMode.READ_ONLY, from, to - from).order(LITTLE_ENDIAN);
    }

    public long remaining() {
        return end - position();
    }

    private int readWidth() throws IOException {
        int width = buffer[take(1)];
        require(width > 0 && width < Integer.SIZE, "a bit width is out of range");
        return width;
    }

    private int unpack(int bit, int width) {
        return (int) ((long) LONG.get(buffer, bit >>> 3) >>> (bit & 7)) & (-1 >>> -width);
    }

    private int takeBits(int bits) throws IOException {
        return take((bits + Byte.SIZE - 1) >>> 3) * Byte.SIZE;
    }

    /** Consumes some bytes, and returns where in the buffer they are. */
    private int take(int bytes) throws IOException {
        if (limit - next < bytes) {
            refill(bytes);
        }
        next += bytes;
        return next - bytes;
    }

    private void refill(int needed) throws IOException {
        require(needed <= remaining(), "it ends early");
        limit = (int) Math.min(Output.BUFFER_BYTES, remaining());
        base = position();
        next = 0;
        Envelope.readFully(file, channel, base, ByteBuffer.wrap(buffer, 0, limit));
    }
}
