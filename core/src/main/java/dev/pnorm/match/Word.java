package dev.pnorm.match;

import dev.pnorm.column.Bits;
import dev.pnorm.column.Column;
import dev.pnorm.index.Vocabulary;

/** Finds a term or a prefix that stands alone. A document has the best weight of the terms of its matching words. */
public final class Word {
    /** Looking a document up in a column takes about as long as passing over this many postings. */
    private static final int POSTINGS_PER_LOOKUP = 8;

    private final Scope scope;
    private final WordSet words;
    private final BestWeights best;

    private Word(Part part, Scope scope) {
        this.scope = scope;
        words = new WordSet(part, scope.segment);
        best = new BestWeights(scope.segment.size(), scope.pacer);
    }

    /** Returns the column of a part that is no gap. */
    public static Column column(Part part, Scope scope) {
        Word word = new Word(part, scope);
        word.words.forEachTerm(word::add);
        return word.best.finish();
    }

    private void add(int term) {
        scope.pacer.spend(16);
        if (!words.hasEveryFormOf(term)) {
            // "universi*" takes "university" but not "universe", though they have one term.
            Ints offsets = new Ints();
            words.forEachFormOf(term, word -> scope.addOffsets(word, offsets));
            addPostings(columnOf(term), scope.toDocuments(offsets));
        } else if (scope.isWholeSegment()) {
            best.add(scope.segment.terms().columns(), term);
        } else {
            best.add(columnOf(term));
        }
    }

    private Column columnOf(int term) {
        if (scope.isWholeSegment()) {
            return scope.segment.terms().columns().get(term);
        }
        Vocabulary vocabulary = scope.segment.wording().vocabulary();
        Ints offsets = new Ints();
        for (int word = vocabulary.firstForm(term); word != Vocabulary.NONE; word = vocabulary.nextForm(word)) {
            scope.addOffsets(word, offsets);
        }
        return scope.weigh(offsets);
    }

    private void addPostings(Column column, Ints documents) {
        if (documents.size < Math.max(column.postings() / POSTINGS_PER_LOOKUP, scope.segment.size() / 8192)) {
            for (int i = 0; i < documents.size; i++) {
                scope.pacer.spend(POSTINGS_PER_LOOKUP);
                float weight = column.weight(documents.values[i]);
                if (weight > 0) {
                    best.add(documents.values[i], weight);
                }
            }
            return;
        }
        long[] bits = DocumentSet.bits(documents, scope.segment.size(), scope.pacer);
        column.forEach((document, weight) -> {
            if (Bits.has(bits, document)) {
                best.add(document, weight);
            }
            scope.pacer.spend(1);
        });
    }
}
