package dev.pnorm.text.matching;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Document;
import dev.pnorm.Index;
import dev.pnorm.IndexBuilder;
import dev.pnorm.LiveIndex;
import dev.pnorm.Query;
import dev.pnorm.Search;
import dev.pnorm.Weighting;
import dev.pnorm.text.TextAnalysis;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every kind of leaf weighs what the naive matcher says, however the index came to hold its documents. */
class RandomLeavesTest {
    private static final String[] FIELDS = {"title", "text", "note"};

    /** The commonest first. Their stems are shared, shorter than their prefixes, or no prefix of them at all. */
    private static final List<String> WORDS = List.of(("the a nation of national organ die an nationally dying universe"
                    + " organs theory university then organization died and nationalism organize universities agreed"
                    + " agree skies sky nation's naïve naive 東 ελλάδα another universal z")
            .split(" "));

    private final List<List<String>> passages = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({
        "1, 1, SATURATED, false, 300",
        "2, 12, CLASSIC, true, 400",
        "3, 40, SATURATED, true, 400",
        "4, 150, CLASSIC, false, 400",
        "5, 150, BINARY, true, 200",
        "6, 300, SATURATED, false, 300",
        "7, 9000, SATURATED, false, 30"
    })
    void leavesWeighWhatTheRawTextSays(int seed, int size, Weighting weighting, boolean stops, int leafCount) {
        Random random = new Random(seed);
        TextAnalysis analysis = stops ? TextAnalysis.english().withStopWords() : TextAnalysis.english();
        List<Document> documents = IntStream.range(0, size)
                .mapToObj(i -> document("d" + i, random))
                .toList();
        IndexBuilder builder = Index.builder(analysis).weighting(weighting).textFields(FIELDS);
        documents.forEach(builder::add);
        Index index = builder.build();
        Index changed = withHistory(index, documents, random);
        NaiveMatcher naive = new NaiveMatcher(documents, analysis, weighting);
        Index compacted = changed.compacted();
        RandomLeaves leaves = new RandomLeaves(random, passages, 1);
        int matched = 0;
        for (int i = 0; i < leafCount; i++) {
            Query leaf = random.nextInt(3) == 0 ? leaves.near(2) : leaves.phrase(1 + random.nextInt(4));
            Query query = random.nextInt(3) == 0 ? Query.field(FIELDS[random.nextInt(FIELDS.length)], leaf) : leaf;
            double[] expected = naive.weights(query);
            float[] scores = scores(index, query);
            for (int document = 0; document < size; document++) {
                assertEquals(expected[document], scores[document], 1e-6, () -> query.toString());
            }
            assertArrayEquals(scores, scores(changed, query), query::toString);
            assertArrayEquals(scores, scores(compacted, query), query::toString);
            matched += Arrays.stream(expected).anyMatch(weight -> weight > 0) ? 1 : 0;
        }
        assertTrue(matched > leafCount / 4, "too few leaves matched to show anything: " + matched);
    }

    /** Returns an index of the same documents, which came in batches among others that were then deleted. */
    private Index withHistory(Index like, List<Document> documents, Random random) {
        LiveIndex live = new LiveIndex(Index.builder(like.analysis().orElseThrow())
                .weighting(like.weighting())
                .textFields(FIELDS)
                .build());
        LiveIndex.Batch additions = new LiveIndex.Batch();
        LiveIndex.Batch deletions = new LiveIndex.Batch();
        for (Document document : documents) {
            additions.add(document);
            if (random.nextInt(8) == 0) {
                additions.add(document("after " + document.id(), random));
                deletions.delete("after " + document.id());
            }
            if (random.nextInt(documents.size()) < 3) {
                live.apply(additions);
                additions = new LiveIndex.Batch();
            }
        }
        live.apply(additions);
        return live.apply(deletions);
    }

    private static float[] scores(Index index, Query query) {
        float[] scores = new float[index.size()];
        index.prepare(Search.of(query)).score(scores);
        return scores;
    }

    private Document document(String id, Random random) {
        List<String> names = new ArrayList<>(List.of(FIELDS));
        Collections.shuffle(names, random);
        Map<String, String> fields = new LinkedHashMap<>();
        for (String name : names.subList(0, passages.isEmpty() ? 3 : random.nextInt(4))) {
            List<String> words = random.doubles(random.nextInt(name.equals("text") ? 40 : 5))
                    .mapToObj(u -> random.nextInt(100) == 0
                            ? "nation" + random.nextInt(50)
                            : WORDS.get((int) (Math.pow(WORDS.size() + 1, u) - 1)))
                    .toList();
            passages.add(words);
            fields.put(name, String.join(" ", words));
        }
        return Document.text(id, fields);
    }
}
