package dev.pnorm.index;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.agrona.collections.IntArrayList;

/** Reads one document's weights back out of the index. */
public final class DocumentWeights {
    private DocumentWeights() {}

    /** Returns the weights of the numbered document, by {@link #spelling}. */
    public static Map<String, Float> of(Snapshot snapshot, int number) {
        Map<String, Float> weights = new TreeMap<>();
        forEachStored(
                snapshot,
                number,
                (key, stored) -> weights.put(spelling(snapshot, key), stored * factor(snapshot, key)));
        return Collections.unmodifiableMap(weights);
    }

    /** Passes on each term of the numbered document, with what the term's column stores for it. */
    public static void forEachStored(Snapshot snapshot, int number, BiConsumer<String, Float> sink) {
        int index = snapshot.segmentOf(number);
        int document = snapshot.documentIn(index, number);
        Segment segment = snapshot.segments().get(index).segment();
        StringTable keys = segment.terms().keys();
        Positions positions = segment.wording().positions();
        if (positions == null) {
            for (int term = 0; term < keys.size(); term++) {
                float stored = segment.terms().columns().weight(term, document);
                if (stored > 0) {
                    sink.accept(keys.get(term), stored);
                }
            }
            return;
        }
        // Counting the words again is far quicker than missing the cache in each term's column.
        int[] terms = sortedTerms(positions, segment.wording().vocabulary(), document);
        for (int from = 0, to = 1; from < terms.length; to++) {
            if (to == terms.length || terms[to] != terms[from]) {
                float norm = positions.norm(document);
                sink.accept(
                        keys.get(terms[from]),
                        TermWeights.documentFactor(snapshot.schema().weighting(), to - from, norm));
                from = to;
            }
        }
    }

    /** Returns what turns a term's stored values into weights. */
    public static float factor(Snapshot snapshot, String key) {
        return snapshot.schema().analysis() == null
                ? 1
                : TermWeights.collectionFactor(snapshot, snapshot.frequency(key));
    }

    /** Returns what finds a term. A stem may not ("agreed" gives "agre", which gives "agr"), so that is one of its words. */
    public static String spelling(Snapshot snapshot, String key) {
        if (snapshot.schema().analysis() == null) {
            return key;
        }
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

    private static int[] sortedTerms(Positions positions, Vocabulary vocabulary, int document) {
        IntArrayList words = new IntArrayList();
        for (int field = 0; field < positions.fields(); field++) {
            int passage = positions.passageOf(document, field);
            if (passage >= 0) {
                positions.forEachWord(passage, words::addInt);
            }
        }
        int[] terms = words.toIntArray();
        Arrays.setAll(terms, i -> vocabulary.termOf(terms[i]));
        return Arrays.stream(terms)
                .filter(term -> term != Vocabulary.NONE)
                .sorted()
                .toArray();
    }
}
