package dev.pnorm.index;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** Reads one document's weights back out of the columns. */
public final class DocumentWeights {
    private DocumentWeights() {}

    /** Returns the weights of the numbered document, by term. */
    public static Map<String, Float> of(Snapshot snapshot, int number) {
        int segment = snapshot.segmentOf(number);
        int document = snapshot.documentIn(segment, number);
        Dictionary terms = snapshot.segments().get(segment).segment().terms();
        boolean text = snapshot.schema().analysis() != null;
        Map<String, Float> weights = new TreeMap<>();
        for (int term = 0; term < terms.keys().size(); term++) {
            float weight = terms.columns().get(term).weight(document);
            if (weight > 0) {
                String key = terms.keys().get(term);
                weights.put(
                        key, text ? weight * TermWeights.collectionFactor(snapshot, snapshot.frequency(key)) : weight);
            }
        }
        return Collections.unmodifiableMap(weights);
    }
}
