package dev.pnorm.index;

import dev.pnorm.column.Column;
import dev.pnorm.column.Columns;
import dev.pnorm.column.ColumnsWriter;
import dev.pnorm.file.Beside;
import dev.pnorm.file.Input;
import dev.pnorm.file.Output;
import java.io.IOException;
import java.util.Arrays;

/**
 * A segment in an index file. Postings are saved as plain lists and laid out afresh on opening, so the layout in memory
 * can change without a new format, and no bound or hash table has to be trusted.
 */
final class SegmentFormat {
    private static final int ONE = Float.floatToRawIntBits(1);
    private static final int LARGE_SECTION = 1 << 20;

    private SegmentFormat() {}

    static void write(Segment segment, Output out) throws IOException {
        out.writeNumber(segment.size());
        out.writeNumber(segment.terms().keys().size());
        out.writeSection(section -> WordingFormat.write(segment.wording(), section));
        segment.ids().write(out);
        write(segment.terms(), segment.size(), out);
        write(segment.keywords(), segment.size(), out);
        segment.stored().write(out);
    }

    /** The wording takes about as long as all the rest, so a large segment is read on two threads. */
    static Segment read(Input in, Schema schema) throws IOException {
        int size = in.readCount(Byte.SIZE);
        in.require(size > 0 && size <= Segment.MAX_DOCUMENTS, "a segment's size is out of range");
        int terms = in.readCount(Byte.SIZE);
        Input section = in.section();
        boolean large = section.remaining() >= LARGE_SECTION;
        try (Beside<Segment> beside = new Beside<>(in, same -> readRest(in, schema, size, terms), large)) {
            Wording wording = WordingFormat.read(section, schema, size, terms);
            section.requireEnd();
            Segment rest = beside.result();
            return new Segment(rest.ids(), rest.terms(), rest.keywords(), rest.stored(), wording);
        }
    }

    private static Segment readRest(Input in, Schema schema, int size, int termCount) throws IOException {
        StringTable ids = StringTable.read(in);
        Dictionary terms = readDictionary(in, size);
        in.require(ids.size() == size && terms.keys().size() == termCount, "a segment's counts disagree");
        Dictionary keywords = readDictionary(in, size);
        StoredFields stored = StoredFields.read(in, size, schema.textFields().size());
        return new Segment(ids, terms, keywords, stored, Wording.NONE);
    }

    private static void write(Dictionary dictionary, int segmentSize, Output out) throws IOException {
        dictionary.keys().write(out);
        Columns columns = dictionary.columns();
        int[] postings = new int[columns.size()];
        Arrays.setAll(postings, columns::postings);
        out.writeInts(postings, 0, postings.length);
        PostingList list = new PostingList(segmentSize);
        for (int term = 0; term < postings.length; term++) {
            list.size = 0;
            columns.forEach(term, list);
            out.writeAscending(list.documents, 0, list.size);
            out.writeFloats(list.weights, 0, list.size);
        }
    }

    private static Dictionary readDictionary(Input in, int segmentSize) throws IOException {
        StringTable keys = StringTable.read(in);
        int[] postings = new int[keys.size()];
        in.readInts(postings, 0, postings.length, segmentSize + 1);
        in.requireRoom(Arrays.stream(postings).asLongStream().sum(), Float.SIZE);
        ColumnsWriter writer = new ColumnsWriter(postings, segmentSize);
        PostingList list = new PostingList(segmentSize);
        for (int term = 0; term < postings.length; term++) {
            in.require(postings[term] > 0, "a term has no postings");
            in.readAscending(list.documents, 0, postings[term], segmentSize);
            in.readFloats(list.weights, 0, postings[term]);
            in.require(areWeights(list.weights, postings[term]), "a weight is out of range");
            writer.addAll(term, list.documents, list.weights, postings[term]);
        }
        return new Dictionary(keys, writer.finish());
    }

    /** The floats in (0, 1] are those whose bits run from 1 to those of 1. */
    private static boolean areWeights(float[] values, int count) {
        int faults = 0;
        for (int i = 0; i < count; i++) {
            int bits = Float.floatToRawIntBits(values[i]);
            faults |= (bits - 1) | (ONE - bits);
        }
        return faults >= 0;
    }

    private static final class PostingList implements Column.Sink {
        final int[] documents;
        final float[] weights;
        int size;

        PostingList(int capacity) {
            documents = new int[capacity];
            weights = new float[capacity];
        }

        @Override
        public void posting(int document, float weight) {
            documents[size] = document;
            weights[size++] = weight;
        }
    }
}
