package dev.pnorm.match;

import dev.pnorm.Weighting;
import dev.pnorm.column.Column;
import dev.pnorm.index.Occurrences;
import dev.pnorm.index.Positions;
import dev.pnorm.index.Segment;
import dev.pnorm.index.TermWeights;
import java.util.Objects;

/** The text that a leaf is looked for in: one field of a segment, or all of them. */
public final class Scope {
    /** Stands for a field's number where none is named. */
    public static final int ALL_FIELDS = -1;

    final Segment segment;
    final Positions positions;
    final Pacer pacer;
    final int from;
    final int to;
    private final Weighting weighting;

    /** Takes a segment that has positions. */
    public Scope(Segment segment, int field, Weighting weighting, Pacer pacer) {
        this.segment = segment;
        this.weighting = weighting;
        this.pacer = pacer;
        positions = Objects.requireNonNull(segment.wording().positions());
        from = field == ALL_FIELDS ? 0 : positions.startOf(field);
        to = field == ALL_FIELDS ? positions.size() : positions.startOf(field + 1);
    }

    boolean isWholeSegment() {
        return to - from == positions.size();
    }

    /** Counts a word's occurrences. */
    int count(int word) {
        pacer.spend(1);
        return positions.firstOccurrence(word, to) - positions.firstOccurrence(word, from);
    }

    /** Appends a word's offsets. */
    void addOffsets(int word, Ints offsets) {
        addOffsets(word, Occurrences.ANY_RANGE, Occurrences.ANY_RANGE, offsets);
    }

    /** Appends those of a word's offsets whose neighbours are in the {@linkplain Occurrences ranges} given. */
    void addOffsets(int word, int before, int after, Ints offsets) {
        int last = positions.firstOccurrence(word, to);
        for (int at = positions.firstOccurrence(word, from), end; at < last; at = end) {
            end = pacer.stretch(at, last);
            offsets.size =
                    positions.occurrences().select(at, end, before, after, offsets.reserve(end - at), offsets.size);
        }
    }

    /** Returns the passage of each offset. In a loop of their own, the cache misses overlap. */
    int[] passages(Ints offsets) {
        int[] passages = new int[offsets.size];
        for (int i = 0; i < offsets.size; ) {
            for (int end = pacer.stretch(i, offsets.size); i < end; i++) {
                passages[i] = positions.passageAt(offsets.values[i]);
            }
        }
        return passages;
    }

    /** Replaces offsets by their documents. */
    Ints toDocuments(Ints offsets) {
        int[] passages = passages(offsets);
        for (int i = 0; i < offsets.size; ) {
            for (int end = pacer.stretch(i, offsets.size); i < end; i++) {
                offsets.values[i] = positions.documentOf(passages[i]);
            }
        }
        return offsets;
    }

    /** Returns the column of a term that occurs at these offsets, which are in any order and are used up. */
    Column weigh(Ints offsets) {
        if (offsets.size == 0) {
            return Column.EMPTY;
        }
        int[] documents = DocumentSet.rank(toDocuments(offsets), segment.size(), pacer);
        int[] counts = new int[documents.length];
        for (int i = 0; i < offsets.size; ) {
            for (int end = pacer.stretch(i, offsets.size); i < end; i++) {
                counts[offsets.values[i]]++;
            }
        }
        float[] weights = new float[documents.length];
        for (int i = 0; i < documents.length; ) {
            for (int end = pacer.stretch(i, documents.length); i < end; i++) {
                weights[i] = TermWeights.documentFactor(weighting, counts[i], positions.norm(documents[i]));
            }
        }
        return Column.of(documents, weights, documents.length);
    }
}
