package dev.pnorm.match;

import dev.pnorm.index.Occurrences;
import dev.pnorm.index.Segment;
import dev.pnorm.index.Vocabulary;
import java.util.function.IntConsumer;

/** The words of one segment that a {@link Part} takes: a range of them, and the forms of a term. */
final class WordSet {
    private final Vocabulary vocabulary;
    private final int from;
    private final int to;
    private final int term;
    // Every word of the set lies between these, which rules most others out without a look at their terms.
    private int lowest;
    private int highest;

    WordSet(Part part, Segment segment) {
        vocabulary = segment.wording().vocabulary();
        String prefix = part.prefix();
        from = prefix == null ? 0 : vocabulary.startOf(prefix);
        to = prefix != null ? vocabulary.endOf(prefix, from) : part.isGap() ? vocabulary.size() : 0;
        term = part.term() == null ? -1 : segment.terms().keys().find(part.term());
        lowest = from < to ? from : vocabulary.size();
        highest = from < to ? to - 1 : -1;
        forEachOutsideRange(word -> {
            lowest = Math.min(lowest, word);
            highest = Math.max(highest, word);
        });
    }

    /** Returns whether the set has a word. It never has a boundary. */
    boolean has(int word) {
        // One branch, since which side a word falls on cannot be predicted.
        return ((word - lowest) | (highest - word)) >= 0
                && (isInRange(word) || (term >= 0 && vocabulary.termOf(word) == term));
    }

    /** Returns a bit for each range that may have a word of the set. */
    int ranges(Occurrences occurrences) {
        return lowest > highest ? 0 : (2 << occurrences.rangeOf(highest)) - (1 << occurrences.rangeOf(lowest));
    }

    /** Passes on the words, in no order. */
    void forEach(IntConsumer sink) {
        for (int word = from; word < to; word++) {
            sink.accept(word);
        }
        forEachOutsideRange(sink);
    }

    /** Passes on each term that has a form in the set, once. */
    void forEachTerm(IntConsumer sink) {
        forEach(word -> {
            int own = vocabulary.termOf(word);
            if (own != Vocabulary.NONE && word == firstFormOf(own)) {
                sink.accept(own);
            }
        });
    }

    /** Passes on those forms of a term that the set has. */
    void forEachFormOf(int other, IntConsumer sink) {
        for (int word = vocabulary.firstForm(other); word != Vocabulary.NONE; word = vocabulary.nextForm(word)) {
            if (has(word)) {
                sink.accept(word);
            }
        }
    }

    boolean hasEveryFormOf(int other) {
        int word = vocabulary.firstForm(other);
        while (word != Vocabulary.NONE && has(word)) {
            word = vocabulary.nextForm(word);
        }
        return word == Vocabulary.NONE;
    }

    private int firstFormOf(int other) {
        int word = vocabulary.firstForm(other);
        while (!has(word)) {
            word = vocabulary.nextForm(word);
        }
        return word;
    }

    private void forEachOutsideRange(IntConsumer sink) {
        int first = term < 0 ? Vocabulary.NONE : vocabulary.firstForm(term);
        for (int word = first; word != Vocabulary.NONE; word = vocabulary.nextForm(word)) {
            if (!isInRange(word)) {
                sink.accept(word);
            }
        }
    }

    private boolean isInRange(int word) {
        return word >= from && word < to;
    }
}
