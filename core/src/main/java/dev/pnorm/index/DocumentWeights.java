package dev.pnorm.index;

import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Reads one document's weights back out of the columns. */
public final class DocumentWeights {
    private DocumentWeights() {}

    /** Returns the weights of the numbered document, by key or by a word that finds the term. */
    public static Map<String, Float> of(Snapshot snapshot, int number) {
        int index = snapshot.segmentOf(number);
        int document = snapshot.documentIn(index, number);
        Segment segment = snapshot.segments().get(index).segment();
        Map<String, Float> weights = new TreeMap<>();
        possibleTerms(segment, document).forEach(term -> {
            float weight = segment.terms().columns().weight(term, document);
            if (weight == 0) {
                return;
            }
            String key = segment.terms().keys().get(term);
            if (snapshot.schema().analysis() == null) {
                weights.put(key, weight);
            } else {
                float idf = TermWeights.collectionFactor(snapshot, snapshot.frequency(key));
                weights.put(spelling(snapshot, key), weight * idf);
            }
        });
        return Collections.unmodifiableMap(weights);
    }

    /** Positions say which terms a document has. Without them it may have any. */
    private static IntStream possibleTerms(Segment segment, int document) {
        Positions positions = segment.wording().positions();
        if (positions == null) {
            return IntStream.range(0, segment.terms().keys().size());
        }
        IntStream.Builder words = IntStream.builder();
        for (int field = 0; field < positions.fields(); field++) {
            int passage = positions.passageOf(document, field);
            if (passage >= 0) {
                positions.forEachWord(passage, words);
            }
        }
        return words.build()
                .map(segment.wording().vocabulary()::termOf)
                .filter(term -> term != Vocabulary.NONE)
                .distinct();
    }

    /** A stem may not find itself ("agreed" gives "agre", which gives "agr"), so a term goes by one of its words. */
    private static String spelling(Snapshot snapshot, String key) {
        String plainest = null;
        for (LiveSegment live : snapshot.segments()) {
            StringTable terms = live.segment().terms().keys();
            int term = terms.find(key);
            if (term >= 0) {
                plainest = Vocabulary.plainer(
                        plainest, live.segment().wording().vocabulary().spelling(term, terms));
            }
        }
        return Objects.requireNonNull(plainest);
    }
}
