package dev.pnorm.index;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a segment knows of its text beyond the columns.
 *
 * @param vocabulary without positions, just what is needed to spell each term
 */
public record Wording(Vocabulary vocabulary, @Nullable Positions positions) {
    /** That of weighted documents. */
    static final Wording NONE = new Wording(new Vocabulary(new StringTable(), new int[0], 0), null);

    /** Estimates the size in memory. */
    long bytes() {
        return vocabulary.words.byteLength()
                + 24L * vocabulary.size()
                + (positions == null ? 0 : 8L * positions.size());
    }

    static Wording of(VocabularyBuffer words, StringTable terms, @Nullable PositionsBuffer passages, float[] norms) {
        int[] kept = passages == null ? words.spellings(terms) : words.all();
        return new Wording(words.finish(kept, terms.size()), passages == null ? null : passages.finish(kept, norms));
    }

    /** Returns the wording of some segments' live documents, in order, for a segment that has those terms. */
    @SuppressWarnings("ReferenceEquality")
    static Wording merge(List<LiveSegment> parts, StringTable terms) {
        if (parts.stream().allMatch(part -> part.segment().wording() == NONE)) {
            return NONE;
        }
        VocabularyBuffer words = new VocabularyBuffer();
        PositionsBuffer passages = null;
        float[] norms = new float[parts.stream().mapToInt(LiveSegment::size).sum()];
        int base = 0;
        for (LiveSegment part : parts) {
            Positions positions = part.segment().wording().positions;
            if (positions == null) {
                copySpellings(part.segment(), terms, words);
            } else {
                passages = passages == null ? new PositionsBuffer() : passages;
                copyPassages(part, positions, base, terms, words, passages);
                for (int live = 0; live < part.size(); live++) {
                    norms[base + live] = positions.norm(part.deletions().live(live));
                }
            }
            base += part.size();
        }
        return of(words, terms, passages, norms);
    }

    private static void copySpellings(Segment segment, StringTable terms, VocabularyBuffer words) {
        StringTable own = segment.terms().keys();
        for (int term = 0; term < own.size(); term++) {
            int merged = terms.find(own.get(term));
            if (merged >= 0) {
                words.add(segment.wording().vocabulary.spelling(term, own), merged);
            }
        }
    }

    private static void copyPassages(
            LiveSegment part,
            Positions positions,
            int base,
            StringTable terms,
            VocabularyBuffer words,
            PositionsBuffer passages) {
        Vocabulary vocabulary = part.segment().wording().vocabulary;
        StringTable own = part.segment().terms().keys();
        int[] numbers = new int[vocabulary.size()];
        Arrays.fill(numbers, -1);
        for (int field = 0; field < positions.fields(); field++) {
            for (int passage = positions.firstPassage(field); passage < positions.firstPassage(field + 1); passage++) {
                int document = positions.documentOf(passage);
                if (part.deletions().has(document)) {
                    continue;
                }
                passages.start(field, base + part.deletions().liveBefore(document));
                positions.forEachWord(passage, word -> {
                    if (numbers[word] < 0) {
                        int term = vocabulary.termOf(word);
                        numbers[word] = words.add(
                                vocabulary.words.get(word), term == Vocabulary.NONE ? term : terms.find(own.get(term)));
                    }
                    passages.add(numbers[word]);
                });
                passages.end();
            }
        }
    }
}
