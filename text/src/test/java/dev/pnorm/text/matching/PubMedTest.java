package dev.pnorm.text.matching;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pnorm.Document;
import dev.pnorm.Hit;
import dev.pnorm.Index;
import dev.pnorm.IndexBuilder;
import dev.pnorm.Query;
import dev.pnorm.Search;
import dev.pnorm.Weighting;
import dev.pnorm.text.TextAnalysis;
import dev.pnorm.text.io.DocumentReader;
import dev.pnorm.text.io.QueryFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Matches in real abstracts, against the naive matcher and against Lucene. */
class PubMedTest {
    private static final TextAnalysis ANALYSIS = TextAnalysis.english();

    private static Path folder;
    private static List<Document> records;

    @BeforeAll
    static void read() {
        String data = System.getenv("PNORM_DATA");
        if (data == null) {
            System.err.println("Left out matching in PubMed records: PNORM_DATA is not set.");
        }
        assumeTrue(data != null);
        folder = Path.of(data, "reviews");
        records = new ArrayList<>();
        DocumentReader.standard().read(folder.resolve("docs.jsonl"), records::add);
    }

    @Test
    void theStrategiesFindWhatANaiveMatcherFinds() {
        Index index = index(records);
        NaiveMatcher naive = new NaiveMatcher(records, ANALYSIS, Weighting.SATURATED);
        List<QueryFile.Entry> strategies = QueryFile.read(folder.resolve("queries.tsv"));
        assertEquals(10, strategies.size());
        for (QueryFile.Entry strategy : strategies) {
            Query query = Query.parse(strategy.text());
            Set<Integer> expected = naive.strictSet(query);
            assertFalse(expected.isEmpty(), strategy.id());
            assertEquals(expected, strictSet(index, query), strategy.id());
        }
    }

    @Test
    void randomLeavesFindWhatLuceneFinds() throws IOException {
        Random random = new Random(6);
        List<Document> sample =
                records.stream().filter(record -> random.nextInt(8) == 0).toList();
        List<List<String>> passages = sample.stream()
                .flatMap(record -> record.fields().values().stream())
                .map(text -> LuceneMatcher.words(text).stream()
                        .filter(word -> word.matches("[a-z0-9]+"))
                        .toList())
                .toList();
        List<String> fields = List.copyOf(sample.get(0).fields().keySet());
        Index index = index(sample);
        RandomLeaves leaves = new RandomLeaves(random, passages, 3);
        int matched = 0;
        try (LuceneMatcher lucene = new LuceneMatcher(sample)) {
            for (int i = 0; i < 900; i++) {
                Query leaf = i % 3 == 0 ? leaves.near(2) : leaves.phrase(1 + random.nextInt(4));
                String field = random.nextInt(4) == 0 ? fields.get(random.nextInt(fields.size())) : null;
                Query query = field == null ? leaf : Query.field(field, leaf);
                Set<Integer> expected = lucene.matches(leaf, field == null ? index.textFields() : List.of(field));
                assertEquals(expected, strictSet(index, query), query.toString());
                matched += expected.isEmpty() ? 0 : 1;
            }
        }
        assertTrue(matched > 450, "too few leaves matched to show anything: " + matched);
    }

    private static Index index(List<Document> documents) {
        IndexBuilder builder = Index.builder(ANALYSIS);
        documents.forEach(builder::add);
        return builder.build();
    }

    private static Set<Integer> strictSet(Index index, Query query) {
        return index.search(Search.of(query).strict().top(index.size())).stream()
                .map(Hit::document)
                .collect(Collectors.toSet());
    }
}
