package dev.pnorm.file;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;

/** Encodes values for {@link Input} to read. It writes no length that the caller does not write. */
public final class Output {
    /** Packed ints come in runs of this many, each with a width of its own, so that one outlier costs little. */
    static final int RUN = 128;

    static final int BUFFER_BYTES = 1 << 16;

    private final Sink sink;
    private final ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).order(LITTLE_ENDIAN);
    private final int[] gaps = new int[RUN];

    /** Takes all that remains in a buffer. */
    @FunctionalInterface
    public interface Sink {
        void write(ByteBuffer bytes) throws IOException;
    }

    Output(Sink sink) {
        this.sink = sink;
    }

    /** Writes a number that is not negative, seven bits to a byte. */
    public void writeNumber(int number) throws IOException {
        makeRoom(5);
        int rest = number;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            buffer.put((byte) (rest | 0x80));
        }
        buffer.put((byte) rest);
    }

    public void writeString(String string) throws IOException {
        byte[] bytes = string.getBytes(UTF_8);
        writeNumber(bytes.length);
        writeBytes(ByteBuffer.wrap(bytes), 0, bytes.length);
    }

    /** Writes a range of a buffer, whose position is neither used nor moved. */
    public void writeBytes(ByteBuffer bytes, int from, int to) throws IOException {
        for (int at = from, count; at < to; at += count) {
            makeRoom(1);
            count = Math.min(to - at, buffer.remaining());
            buffer.put(buffer.position(), bytes, at, count).position(buffer.position() + count);
        }
    }

    public void writeFloats(float[] values, int from, int to) throws IOException {
        for (int i = from; i < to; i++) {
            makeRoom(Float.BYTES);
            buffer.putFloat(values[i]);
        }
    }

    /** Writes values that are not negative. */
    public void writeInts(int[] values, int from, int to) throws IOException {
        for (int at = from; at < to; at += RUN) {
            writeRun(values, at, Math.min(to, at + RUN));
        }
    }

    /** Writes strictly ascending values that are not negative, as the number skipped before each. */
    public void writeAscending(int[] values, int from, int to) throws IOException {
        int previous = -1;
        for (int at = from; at < to; at += RUN) {
            int count = Math.min(RUN, to - at);
            for (int i = 0; i < count; i++) {
                gaps[i] = values[at + i] - previous - 1;
                previous = values[at + i];
            }
            writeRun(gaps, 0, count);
        }
    }

    /** Writes a part after its length, so that two threads can read it and what follows. It is encoded twice. */
    public void writeSection(Envelope.Writer section) throws IOException {
        long[] length = {0};
        Output counter = new Output(bytes -> length[0] += bytes.remaining());
        section.write(counter);
        counter.flush();
        writeNumber(Math.toIntExact(length[0]));
        section.write(this);
    }

    private void writeRun(int[] values, int from, int to) throws IOException {
        // At least one bit each, so that a reader can hold a count against the bytes that are left.
        int union = 1;
        for (int i = from; i < to; i++) {
            union |= values[i];
        }
        if (union < 0) {
            throw new IllegalArgumentException("a value is negative or out of order");
        }
        int width = Integer.SIZE - Integer.numberOfLeadingZeros(union);
        makeRoom(1 + RUN * Integer.BYTES);
        buffer.put((byte) width);
        long pending = 0;
        int bits = 0;
        for (int i = from; i < to; i++) {
            pending |= (long) values[i] << bits;
            bits += width;
            if (bits >= Integer.SIZE) {
                buffer.putInt((int) pending);
                pending >>>= Integer.SIZE;
                bits -= Integer.SIZE;
            }
        }
        for (; bits > 0; bits -= Byte.SIZE, pending >>>= Byte.SIZE) {
            buffer.put((byte) pending);
        }
    }

    private void makeRoom(int bytes) throws IOException {
        if (buffer.remaining() < bytes) {
            flush();
        }
    }

    void flush() throws IOException {
        sink.write(buffer.flip());
        buffer.clear();
    }
}
