package dev.pnorm.index;

import java.util.ArrayDeque;

/** A queue of ints that are not negative, in which small ones take a byte. Reading gives the memory back. */
final class VarInts {
    private static final int MAX_PAGE = 1 << 16;

    private final ArrayDeque<byte[]> unread = new ArrayDeque<>();
    private byte[] writing = {};
    private int written;
    private byte[] reading = {};
    private int read;

    void add(int value) {
        int rest = value;
        for (; rest >= 0x80; rest >>>= 7) {
            put(rest | 0x80);
        }
        put(rest);
    }

    /** Removes the oldest value. There must be one. */
    int remove() {
        int value = 0;
        for (int shift = 0; ; shift += 7) {
            if (read == reading.length) {
                reading = unread.remove();
                read = 0;
            }
            byte next = reading[read++];
            value |= (next & 0x7F) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }

    private void put(int value) {
        if (written == writing.length) {
            writing = new byte[Math.min(2 * written + 32, MAX_PAGE)];
            unread.add(writing);
            written = 0;
        }
        writing[written++] = (byte) value;
    }
}
