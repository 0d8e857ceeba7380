package dev.pnorm.index;

import dev.pnorm.column.ColumnsWriter;
import org.agrona.collections.IntArrayList;

/** Holds given weights document by document, until they are turned into columns. */
final class WeightBuffer {
    private final StringTable keys = new StringTable();
    /** Pairs of a key's number and the bits of its weight. */
    private final IntPages entries = new IntPages();

    private final IntArrayList documentEnds = new IntArrayList();

    /** Gives the current document a key that it does not have yet. */
    void add(String key, float weight) {
        if (weight > 0) {
            entries.add(keys.add(key));
            entries.add(Float.floatToRawIntBits(weight));
        }
    }

    void endDocument() {
        documentEnds.addInt(entries.size());
    }

    long bytes() {
        return (long) entries.size() * Integer.BYTES + keys.byteLength();
    }

    Dictionary finish() {
        int[] postings = new int[keys.size()];
        for (int at = 0; at < entries.size(); at += 2) {
            postings[entries.get(at)]++;
        }
        ColumnsWriter writer = new ColumnsWriter(postings, documentEnds.size());
        for (int document = 0, at = 0; document < documentEnds.size(); document++) {
            for (int end = documentEnds.getInt(document); at < end; at += 2) {
                writer.add(entries.get(at), document, Float.intBitsToFloat(entries.get(at + 1)));
            }
        }
        return new Dictionary(keys.trim(), writer.finish());
    }
}
