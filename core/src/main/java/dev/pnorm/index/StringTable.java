package dev.pnorm.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pnorm.file.Input;
import dev.pnorm.file.Output;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import org.agrona.BitUtil;

/**
 * Numbers distinct strings in the order added, in three arrays and no object per string. Once it is in a segment it is
 * only read.
 */
public final class StringTable {
    /** Differs between runs, so that no input can be made to collide. */
    private static final long SEED = ThreadLocalRandom.current().nextLong();

    /** Keeps the number of slots within an int. */
    private static final int MAX_SIZE = 1 << 29;

    private byte[] bytes = new byte[64];
    private int[] offsets = new int[8];
    /** Open addressing. Each slot holds a string's number plus one, or 0. */
    private int[] slots = new int[8];

    private int size;

    public int size() {
        return size;
    }

    public String get(int number) {
        return new String(bytes, offsets[number], offsets[number + 1] - offsets[number], UTF_8);
    }

    /** Returns the string's number, or -1. */
    public int find(String string) {
        byte[] key = string.getBytes(UTF_8);
        return isWellFormed(string) ? slots[slotOf(key, 0, key.length)] - 1 : -1;
    }

    /** Returns whether the numbered string begins with some UTF-8. */
    public boolean startsWith(int number, byte[] prefix) {
        int from = offsets[number];
        return offsets[number + 1] - from >= prefix.length
                && Arrays.equals(bytes, from, from + prefix.length, prefix, 0, prefix.length);
    }

    /** Compares two numbered strings by their UTF-8, which is by code point. */
    int compare(int one, int other) {
        return Arrays.compareUnsigned(bytes, offsets[one], offsets[one + 1], bytes, offsets[other], offsets[other + 1]);
    }

    /** Compares a numbered string with some UTF-8. */
    int compare(int number, byte[] key) {
        return Arrays.compareUnsigned(bytes, offsets[number], offsets[number + 1], key, 0, key.length);
    }

    /** Returns the number of a well-formed string, which is {@link #size()} as it was before if the string is new. */
    public int add(String string) {
        byte[] key = string.getBytes(UTF_8);
        return add(key, 0, key.length);
    }

    /** Adds a string of another table, as {@link #add(String)} does. */
    public int add(StringTable other, int number) {
        return add(other.bytes, other.offsets[number], other.offsets[number + 1]);
    }

    /** Adds the string whose UTF-8 is a range of an array. */
    int add(byte[] key, int from, int to) {
        int slot = slotOf(key, from, to);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        int end = Math.addExact(offsets[size], to - from);
        if (end > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(end, bytes.length + bytes.length / 2));
        }
        if (size + 2 > offsets.length) {
            offsets = Arrays.copyOf(offsets, size + size / 2 + 2);
        }
        System.arraycopy(key, from, bytes, offsets[size], to - from);
        offsets[++size] = end;
        slots[slot] = size;
        if (size > slots.length - slots.length / 4) {
            rehash();
        }
        return size - 1;
    }

    /** Returns the number of bytes that the strings take. */
    int byteLength() {
        return offsets[size];
    }

    /** Gives back the room for strings that were never added. */
    StringTable trim() {
        bytes = Arrays.copyOf(bytes, offsets[size]);
        offsets = Arrays.copyOf(offsets, size + 1);
        return this;
    }

    public void write(Output out) throws IOException {
        int[] lengths = new int[size];
        Arrays.setAll(lengths, number -> offsets[number + 1] - offsets[number]);
        out.writeNumber(size);
        out.writeInts(lengths, 0, size);
        out.writeBytes(ByteBuffer.wrap(bytes), 0, offsets[size]);
    }

    public static StringTable read(Input in) throws IOException {
        StringTable table = new StringTable();
        int size = in.readCount(Byte.SIZE);
        in.require(size <= MAX_SIZE, "a table has too many strings");
        int[] offsets = new int[size + 1];
        in.readInts(offsets, 1, size + 1, Integer.MAX_VALUE);
        long length = 0;
        for (int number = 1; number <= size; number++) {
            length += offsets[number];
            offsets[number] = (int) length;
        }
        table.bytes = in.readBytes(length);
        table.offsets = offsets;
        table.size = size;
        in.require(table.rehash(), "a table has a string twice");
        in.require(table.isUtf8(), "a string is not UTF-8");
        return table;
    }

    /** Anything else would not be found under the string that it decodes to. */
    private boolean isUtf8() {
        for (int at = 0, number = 0; at < bytes.length; at++) {
            if (bytes[at] < 0) {
                while (offsets[number + 1] <= at) {
                    number++;
                }
                byte[] again = get(number).getBytes(UTF_8);
                if (!holds(number, again, 0, again.length)) {
                    return false;
                }
                at = offsets[number + 1] - 1;
            }
        }
        return true;
    }

    /** UTF-8 would turn half of a surrogate pair into a question mark, and so confuse two strings. */
    static boolean isWellFormed(String string) {
        for (int i = 0; i < string.length(); i++) {
            if (Character.isSurrogate(string.charAt(i))) {
                return UTF_8.newEncoder().canEncode(string);
            }
        }
        return true;
    }

    private int slotOf(byte[] key, int from, int to) {
        int mask = slots.length - 1;
        int slot = hash(key, from, to) & mask;
        for (int held; (held = slots[slot]) != 0; slot = (slot + 1) & mask) {
            if (holds(held - 1, key, from, to)) {
                break;
            }
        }
        return slot;
    }

    /** Returns false if two strings are equal. */
    private boolean rehash() {
        slots = new int[BitUtil.findNextPositivePowerOfTwo(size + size / 3 + 2)];
        int mask = slots.length - 1;
        // Comparing hashes first spares a look at the string, and so a cache miss, for each collision.
        int[] hashes = new int[size];
        Arrays.setAll(hashes, number -> hash(bytes, offsets[number], offsets[number + 1]));
        for (int number = 0; number < size; number++) {
            int slot = hashes[number] & mask;
            for (int held; (held = slots[slot]) != 0; slot = (slot + 1) & mask) {
                if (hashes[held - 1] == hashes[number]
                        && holds(held - 1, bytes, offsets[number], offsets[number + 1])) {
                    return false;
                }
            }
            slots[slot] = number + 1;
        }
        return true;
    }

    private boolean holds(int number, byte[] key, int from, int to) {
        return Arrays.equals(bytes, offsets[number], offsets[number + 1], key, from, to);
    }

    private static int hash(byte[] key, int from, int to) {
        long golden = 0x9E3779B97F4A7C15L;
        long hash = SEED;
        for (int i = from; i < to; i++) {
            hash = Long.rotateLeft((hash + key[i]) * golden, 29);
        }
        return (int) ((hash * golden) >>> 32);
    }
}
