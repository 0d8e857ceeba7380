package dev.pnorm.index;

import dev.pnorm.Weighting;
import dev.pnorm.column.ColumnsWriter;
import dev.pnorm.spi.Analysis;
import org.agrona.collections.IntArrayList;

/** Holds text as word numbers, document by document, until it is turned into columns. */
final class TextBuffer {
    private static final int STOPPED = -1;

    private final Analysis analysis;
    private final Weighting weighting;
    private final StringTable words = new StringTable();
    private final StringTable terms = new StringTable();
    private final IntArrayList termOfWord = new IntArrayList(16, Integer.MIN_VALUE);
    private final IntPages tokens = new IntPages();
    private final IntArrayList documentEnds = new IntArrayList();

    TextBuffer(Analysis analysis, Weighting weighting) {
        this.analysis = analysis;
        this.weighting = weighting;
    }

    /** Adds a field to the current document. */
    void add(String text) {
        analysis.split(text, (buffer, length, start, end) -> tokens.add(numberOf(new String(buffer, 0, length))));
    }

    private int numberOf(String word) {
        int number = words.add(word);
        if (number == termOfWord.size()) {
            String term = analysis.term(word);
            termOfWord.addInt(term == null ? STOPPED : terms.add(term));
        }
        return number;
    }

    void endDocument() {
        documentEnds.addInt(tokens.size());
    }

    long bytes() {
        return (long) tokens.size() * Integer.BYTES + words.byteLength();
    }

    Dictionary finish() {
        int[] postings = new int[terms.size()];
        forEachPosting((term, document, weight) -> postings[term]++);
        ColumnsWriter writer = new ColumnsWriter(postings, documentEnds.size());
        forEachPosting(writer::add);
        return new Dictionary(terms.trim(), writer.finish());
    }

    private void forEachPosting(PostingSink sink) {
        int[] counts = new int[terms.size()];
        int[] present = new int[terms.size()];
        for (int document = 0, at = 0; document < documentEnds.size(); document++) {
            int length = 0;
            int distinct = 0;
            int maxCount = 0;
            for (int end = documentEnds.getInt(document); at < end; at++) {
                int term = termOfWord.getInt(tokens.get(at));
                if (term != STOPPED) {
                    if (counts[term]++ == 0) {
                        present[distinct++] = term;
                    }
                    length++;
                    maxCount = Math.max(maxCount, counts[term]);
                }
            }
            float norm = TermWeights.norm(weighting, length, distinct, maxCount);
            for (int i = 0; i < distinct; i++) {
                int term = present[i];
                sink.posting(term, document, TermWeights.documentFactor(weighting, counts[term], norm));
                counts[term] = 0;
            }
        }
    }

    private interface PostingSink {
        void posting(int term, int document, float weight);
    }
}
