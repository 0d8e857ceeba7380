package dev.pnorm.index;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a segment knows of its text beyond the columns. */
public final class Wording {
    /** That of weighted documents. */
    static final Wording NONE = new Wording(new Vocabulary(new StringTable(), new int[0], 0), null, 0);

    private final Vocabulary vocabulary;
    private final @Nullable Deferred<Positions> positions;
    private final int tokens;

    Wording(Vocabulary vocabulary, @Nullable Deferred<Positions> positions, int tokens) {
        this.vocabulary = vocabulary;
        this.positions = positions;
        this.tokens = tokens;
    }

    /** Without positions, this has just what is needed to spell each term. */
    public Vocabulary vocabulary() {
        return vocabulary;
    }

    public @Nullable Positions positions() {
        return positions == null ? null : positions.get();
    }

    /** Starts to derive the positions of a large segment that was just read. Most queries need not wait for them. */
    void startPositions() {
        if (positions != null) {
            positions.start();
        }
    }

    /** Waits until {@link #positions} will not, or until the check throws. */
    public void awaitPositions(Runnable check) {
        if (positions != null) {
            positions.await(check);
        }
    }

    /** Estimates the size in memory. */
    long bytes() {
        return vocabulary.words.byteLength() + 24L * vocabulary.size() + 8L * tokens;
    }

    static Wording of(VocabularyBuffer words, StringTable terms, @Nullable PositionsBuffer passages, float[] norms) {
        int[] kept = passages == null ? words.spellings(terms) : words.all();
        Vocabulary vocabulary = words.finish(kept, terms.size());
        return passages == null
                ? new Wording(vocabulary, null, 0)
                : new Wording(vocabulary, Deferred.known(passages.finish(kept, norms)), passages.size());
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
            Positions positions = part.segment().wording().positions();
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
