package dev.pnorm.index;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pnorm.file.Input;
import dev.pnorm.file.Output;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.agrona.collections.LongArrayList;

/**
 * The text that a segment keeps for showing hits. A document's record lies within one page, on the heap or mapped from
 * a file: a count of fields, then the field number, byte length and UTF-8 of each.
 */
public final class StoredFields {
    private static final long NO_RECORD = -1;
    private static final int FIELD_HEADER = 2 * Integer.BYTES;
    private static final int MAPPED_PAGE = 1 << 28;

    private final List<ByteBuffer> pages;
    /** Page and offset of each document's record. It ends with the last document that has one. */
    private final long[] addresses;

    private final long heapBytes;

    private StoredFields(List<ByteBuffer> pages, long[] addresses) {
        this.pages = List.copyOf(pages);
        this.addresses = addresses;
        heapBytes = pages.stream()
                .filter(page -> !page.isDirect())
                .mapToLong(ByteBuffer::capacity)
                .sum();
    }

    /** Returns a document's fields, whose numbers are indexes into {@code names}. */
    public Map<String, String> get(int document, List<String> names) {
        if (!has(document)) {
            return Map.of();
        }
        ByteBuffer record = pageOf(document).duplicate().order(LITTLE_ENDIAN).position(startOf(document));
        Map<String, String> fields = new LinkedHashMap<>();
        for (int left = record.getInt(); left > 0; left--) {
            String name = names.get(record.getInt());
            byte[] text = new byte[record.getInt()];
            record.get(text);
            fields.put(name, new String(text, UTF_8));
        }
        return Collections.unmodifiableMap(fields);
    }

    long heapBytes() {
        return heapBytes;
    }

    void write(Output out) throws IOException {
        ByteBuffer noFields = ByteBuffer.allocate(Integer.BYTES);
        out.writeNumber(addresses.length);
        for (int document = 0; document < addresses.length; document++) {
            if (has(document)) {
                out.writeBytes(pageOf(document), startOf(document), endOf(document));
            } else {
                out.writeBytes(noFields, 0, Integer.BYTES);
            }
        }
    }

    /** Checks the records and notes where they are. Their text stays in the file. */
    static StoredFields read(Input in, int segmentSize, int fields) throws IOException {
        long[] addresses = new long[in.readNumber(segmentSize)];
        List<ByteBuffer> pages = new ArrayList<>();
        long pageStart = in.position();
        for (int document = 0; document < addresses.length; document++) {
            long address = address(pages.size(), (int) (in.position() - pageStart));
            int count = in.readFixed(fields);
            addresses[document] = count == 0 ? NO_RECORD : address;
            for (; count > 0; count--) {
                in.readFixed(fields - 1);
                in.skip(in.readFixed(Integer.MAX_VALUE));
            }
            if (in.position() - pageStart >= MAPPED_PAGE || document == addresses.length - 1) {
                pages.add(in.map(pageStart, in.position()));
                pageStart = in.position();
            }
        }
        return new StoredFields(pages, addresses);
    }

    private boolean has(int document) {
        return document < addresses.length && addresses[document] != NO_RECORD;
    }

    private static long address(int page, int offset) {
        return ((long) page << Integer.SIZE) | offset;
    }

    private ByteBuffer pageOf(int document) {
        return pages.get((int) (addresses[document] >>> Integer.SIZE));
    }

    private int startOf(int document) {
        return (int) addresses[document];
    }

    private int endOf(int document) {
        ByteBuffer page = pageOf(document);
        int end = startOf(document) + Integer.BYTES;
        for (int left = page.getInt(startOf(document)); left > 0; left--) {
            end += FIELD_HEADER + page.getInt(end + Integer.BYTES);
        }
        return end;
    }

    /** Collects records. Each document comes after all that were added. */
    static final class Writer {
        private static final int MAX_PAGE = 1 << 18;

        private final List<ByteBuffer> pages = new ArrayList<>();
        private final IdentityHashMap<ByteBuffer, Integer> pageNumbers = new IdentityHashMap<>(4);
        private final LongArrayList addresses = new LongArrayList(16, Long.MIN_VALUE);
        private ByteBuffer page = ByteBuffer.allocate(0);
        private long bytes;

        /** Adds a document's UTF-8 text, by field number. */
        void add(int document, Map<Integer, byte[]> fields) {
            if (fields.isEmpty()) {
                return;
            }
            int length = Integer.BYTES;
            for (byte[] text : fields.values()) {
                length = Math.addExact(length, FIELD_HEADER + text.length);
            }
            startRecord(document, length);
            page.putInt(fields.size());
            fields.forEach(
                    (field, text) -> page.putInt(field).putInt(text.length).put(text));
        }

        /** Gives a document the record of one in another segment. Mapped text is shared, so it stays off the heap. */
        void add(int document, StoredFields source, int original) {
            if (!source.has(original)) {
                return;
            }
            ByteBuffer from = source.pageOf(original);
            int start = source.startOf(original);
            if (from.isDirect()) {
                place(document, from, start);
            } else {
                int length = source.endOf(original) - start;
                startRecord(document, length);
                page.put(from.slice(start, length));
            }
        }

        StoredFields finish() {
            return new StoredFields(pages, addresses.toLongArray());
        }

        private void startRecord(int document, int length) {
            if (page.remaining() < length) {
                page = ByteBuffer.allocate(Math.max(length, (int) Math.min(bytes, MAX_PAGE)))
                        .order(LITTLE_ENDIAN);
            }
            place(document, page, page.position());
            bytes += length;
        }

        private void place(int document, ByteBuffer holder, int offset) {
            int number = pageNumbers.computeIfAbsent(holder, unused -> pages.size());
            if (number == pages.size()) {
                pages.add(holder);
            }
            while (addresses.size() < document) {
                addresses.addLong(NO_RECORD);
            }
            addresses.addLong(address(number, offset));
        }
    }
}
