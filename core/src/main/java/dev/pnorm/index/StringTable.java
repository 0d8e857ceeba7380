package dev.pnorm.index;

import static java.nio.charset.StandardCharsets.UTF_8;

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
        return isWellFormed(string) ? slots[slotOf(string.getBytes(UTF_8))] - 1 : -1;
    }

    /** Returns the number of a well-formed string, which is {@link #size()} as it was before if the string is new. */
    public int add(String string) {
        byte[] key = string.getBytes(UTF_8);
        int slot = slotOf(key);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        int end = Math.addExact(offsets[size], key.length);
        if (end > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(end, bytes.length + bytes.length / 2));
        }
        if (size + 2 > offsets.length) {
            offsets = Arrays.copyOf(offsets, size + size / 2 + 2);
        }
        System.arraycopy(key, 0, bytes, offsets[size], key.length);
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

    /** UTF-8 would turn half of a surrogate pair into a question mark, and so confuse two strings. */
    static boolean isWellFormed(String string) {
        for (int i = 0; i < string.length(); i++) {
            if (Character.isSurrogate(string.charAt(i))) {
                return UTF_8.newEncoder().canEncode(string);
            }
        }
        return true;
    }

    private int slotOf(byte[] key) {
        int mask = slots.length - 1;
        int slot = hash(key, 0, key.length) & mask;
        for (int held; (held = slots[slot]) != 0; slot = (slot + 1) & mask) {
            if (Arrays.equals(bytes, offsets[held - 1], offsets[held], key, 0, key.length)) {
                break;
            }
        }
        return slot;
    }

    private void rehash() {
        slots = new int[BitUtil.findNextPositivePowerOfTwo(size + size / 3 + 2)];
        int mask = slots.length - 1;
        for (int number = 0; number < size; number++) {
            int slot = hash(bytes, offsets[number], offsets[number + 1]) & mask;
            while (slots[slot] != 0) {
                slot = (slot + 1) & mask;
            }
            slots[slot] = number + 1;
        }
    }

    private static int hash(byte[] key, int from, int to) {
        long golden = 0x9E3779B97F4A7C15L;
        long hash = SEED;
        for (int i = from; i < to; i++) {
            hash = Long.rotateLeft((hash + key[i]) * golden, 29);
        }
        return (int) (hash * golden >>> 32);
    }
}
