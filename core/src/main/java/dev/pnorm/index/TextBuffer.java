package dev.pnorm.index;

import dev.pnorm.Weighting;
import dev.pnorm.column.ColumnsWriter;
import dev.pnorm.spi.Analysis;
import java.util.Arrays;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Counts the terms of text, document by document, until the counts are turned into columns. */
final class TextBuffer {
    private final Analysis analysis;
    private final Weighting weighting;
    private final Analysis.WordSink sink = (buffer, length, start, end) -> addWord(buffer, length);
    private final ToIntFunction<String> toTerm = this::termOf;

    private final VocabularyBuffer words = new VocabularyBuffer();
    private final StringTable terms = new StringTable();
    private final @Nullable PositionsBuffer passages;
    /** For each document: the number of its distinct terms, then each of them with its count. */
    private final VarInts postings = new VarInts();

    private long postingCount;
    private int[] frequencies = new int[16];
    private float[] norms = new float[16];
    private int documents;

    // The current document's count of each term, and the terms whose count is not 0.
    private int[] counts = new int[16];
    private int[] present = new int[16];
    private int distinct;

    TextBuffer(Analysis analysis, Weighting weighting, boolean positions) {
        this.analysis = analysis;
        this.weighting = weighting;
        passages = positions ? new PositionsBuffer() : null;
    }

    /** Adds a field to the current document. */
    void add(int field, String text) {
        if (passages == null) {
            analysis.split(text, sink);
        } else {
            passages.start(field, documents);
            analysis.split(text, sink);
            passages.end();
        }
    }

    private void addWord(char[] buffer, int length) {
        int word = words.add(buffer, length, toTerm);
        if (passages != null) {
            passages.add(word);
        }
        int term = words.termOf(word);
        if (term != Vocabulary.NONE) {
            present[distinct] = term;
            distinct += (counts[term]++ - 1) >>> 31; // A branch on whether the term is new could not be predicted.
        }
    }

    private int termOf(String word) {
        String text = analysis.term(word);
        if (text == null) {
            return Vocabulary.NONE;
        }
        if (terms.size() + 1 == counts.length) {
            int room = counts.length + counts.length / 2;
            counts = Arrays.copyOf(counts, room);
            present = Arrays.copyOf(present, room);
            frequencies = Arrays.copyOf(frequencies, room);
        }
        return terms.add(text);
    }

    void endDocument() {
        int length = 0;
        int maxCount = 0;
        postings.add(distinct);
        for (int i = 0; i < distinct; i++) {
            int term = present[i];
            postings.add(term);
            postings.add(counts[term]);
            frequencies[term]++;
            length += counts[term];
            maxCount = Math.max(maxCount, counts[term]);
            counts[term] = 0;
        }
        if (documents == norms.length) {
            norms = Arrays.copyOf(norms, 2 * documents);
        }
        norms[documents++] = TermWeights.norm(weighting, length, distinct, maxCount);
        postingCount += distinct;
        distinct = 0;
    }

    /** Returns a bound on the memory that the buffer takes. */
    long bytes() {
        return Math.max(postingCount, passages == null ? 0 : passages.size()) * Integer.BYTES + words.bytes();
    }

    /** Moves the counts into columns. */
    Dictionary finishTerms() {
        ColumnsWriter writer = new ColumnsWriter(Arrays.copyOf(frequencies, terms.size()), documents);
        for (int document = 0; document < documents; document++) {
            for (int left = postings.remove(); left > 0; left--) {
                int term = postings.remove();
                writer.add(term, document, TermWeights.documentFactor(weighting, postings.remove(), norms[document]));
            }
        }
        return new Dictionary(terms.trim(), writer.finish());
    }

    Wording finishWording() {
        return Wording.of(words, terms, passages, Arrays.copyOf(norms, documents));
    }
}
