package dev.pnorm.index;

import dev.pnorm.column.Columns;
import dev.pnorm.column.ColumnsWriter;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.agrona.collections.IntArrayList;

/** Joins adjacent segments into one that has their live documents, in order, and nothing of the deleted ones. */
final class SegmentMerger {
    private static final int DROPPED = -1;

    private final List<LiveSegment> parts;
    /** The new number of each part's documents. */
    private final int[][] documents;

    private final int size;

    private SegmentMerger(List<LiveSegment> parts) {
        this.parts = parts;
        documents = new int[parts.size()][];
        int next = 0;
        for (int part = 0; part < documents.length; part++) {
            LiveSegment live = parts.get(part);
            documents[part] = new int[live.segment().size()];
            for (int document = 0; document < documents[part].length; document++) {
                documents[part][document] = live.deletions().has(document) ? DROPPED : next++;
            }
        }
        size = next;
    }

    static Segment merge(List<LiveSegment> parts) {
        return new SegmentMerger(parts).merge();
    }

    /** Estimates a segment's size in memory, which is more than the length of any of its arrays. */
    static long bytes(Segment segment) {
        return bytes(segment.ids())
                + bytes(segment.terms())
                + bytes(segment.keywords())
                + segment.stored().heapBytes()
                + segment.wording().bytes();
    }

    private static long bytes(Dictionary dictionary) {
        return bytes(dictionary.keys()) + dictionary.columns().postings() * (Integer.BYTES + Float.BYTES);
    }

    private static long bytes(StringTable table) {
        return table.byteLength() + 3L * Integer.BYTES * table.size();
    }

    private Segment merge() {
        StringTable ids = new StringTable();
        StoredFields.Writer stored = new StoredFields.Writer();
        for (int part = 0; part < documents.length; part++) {
            Segment segment = parts.get(part).segment();
            for (int document = 0; document < segment.size(); document++) {
                if (documents[part][document] != DROPPED) {
                    ids.add(segment.ids(), document);
                    stored.add(documents[part][document], segment.stored(), document);
                }
            }
        }
        Dictionary terms = merge(Segment::terms);
        return new Segment(
                ids.trim(), terms, merge(Segment::keywords), stored.finish(), Wording.merge(parts, terms.keys()));
    }

    private Dictionary merge(Function<Segment, Dictionary> which) {
        StringTable keys = new StringTable();
        IntArrayList postings = new IntArrayList();
        int[][] terms = new int[parts.size()][];
        Arrays.setAll(terms, part -> number(parts.get(part), which, keys, postings));
        ColumnsWriter writer = new ColumnsWriter(postings.toIntArray(), size);
        for (int part = 0; part < terms.length; part++) {
            Dictionary dictionary = which.apply(parts.get(part).segment());
            for (int term = 0; term < terms[part].length; term++) {
                if (terms[part][term] != DROPPED) {
                    copy(dictionary.columns(), term, documents[part], writer, terms[part][term]);
                }
            }
        }
        return new Dictionary(keys.trim(), writer.finish());
    }

    /** Adds the terms of a part's live documents to the keys and their postings, and returns their new numbers. */
    private static int[] number(
            LiveSegment part, Function<Segment, Dictionary> which, StringTable keys, IntArrayList postings) {
        Dictionary dictionary = which.apply(part.segment());
        int[] numbers = new int[dictionary.keys().size()];
        for (int term = 0; term < numbers.length; term++) {
            int live = part.frequency(dictionary.columns().get(term));
            int number = live == 0 ? DROPPED : keys.add(dictionary.keys(), term);
            if (number == postings.size()) {
                postings.addInt(live);
            } else if (number != DROPPED) {
                postings.setInt(number, postings.getInt(number) + live);
            }
            numbers[term] = number;
        }
        return numbers;
    }

    private static void copy(Columns columns, int term, int[] renumbered, ColumnsWriter writer, int number) {
        columns.forEach(term, (document, weight) -> {
            if (renumbered[document] != DROPPED) {
                writer.add(number, renumbered[document], weight);
            }
        });
    }
}
