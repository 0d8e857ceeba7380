package dev.pnorm.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.agrona.collections.LongArrayList;

/**
 * The text that a segment keeps for showing hits. A document's record lies within one page: a count of fields, then
 * the field number, byte length and UTF-8 of each.
 */
public final class StoredFields {
    private final List<ByteBuffer> pages;
    /** Page and offset of each document's record, or -1. It ends with the last document that has one. */
    private final long[] addresses;

    StoredFields(List<ByteBuffer> pages, long[] addresses) {
        this.pages = pages;
        this.addresses = addresses;
    }

    /** Returns a document's fields, whose numbers are indexes into {@code names}. */
    public Map<String, String> get(int document, List<String> names) {
        if (document >= addresses.length || addresses[document] < 0) {
            return Map.of();
        }
        ByteBuffer record = pages.get((int) (addresses[document] >>> 32)).duplicate();
        record.position((int) addresses[document]);
        Map<String, String> fields = new LinkedHashMap<>();
        for (int left = record.getInt(); left > 0; left--) {
            String name = names.get(record.getInt());
            byte[] text = new byte[record.getInt()];
            record.get(text);
            fields.put(name, new String(text, UTF_8));
        }
        return Collections.unmodifiableMap(fields);
    }

    /** Collects records, document by document. */
    static final class Writer {
        private static final int MAX_PAGE = 1 << 18;

        private final List<ByteBuffer> pages = new ArrayList<>();
        private final LongArrayList addresses = new LongArrayList(16, Long.MIN_VALUE);
        private ByteBuffer page = ByteBuffer.allocate(0);
        private long bytes;

        /** Adds the UTF-8 text, by field number, of a document that comes after all that were added. */
        void add(int document, Map<Integer, byte[]> fields) {
            if (fields.isEmpty()) {
                return;
            }
            int length = Integer.BYTES;
            for (byte[] text : fields.values()) {
                length = Math.addExact(length, 2 * Integer.BYTES + text.length);
            }
            if (page.remaining() < length) {
                page = ByteBuffer.allocate(Math.max(length, (int) Math.min(bytes, MAX_PAGE)));
                pages.add(page);
            }
            while (addresses.size() < document) {
                addresses.addLong(-1);
            }
            addresses.addLong((long) (pages.size() - 1) << 32 | page.position());
            page.putInt(fields.size());
            fields.forEach(
                    (field, text) -> page.putInt(field).putInt(text.length).put(text));
            bytes += length;
        }

        StoredFields finish() {
            pages.forEach(ByteBuffer::flip);
            return new StoredFields(List.copyOf(pages), addresses.toLongArray());
        }
    }
}
