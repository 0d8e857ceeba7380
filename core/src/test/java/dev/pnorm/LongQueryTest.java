package dev.pnorm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.testing.PlainAnalysis;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Queries of many rare terms and a few common ones, on text with no topics, where every block looks promising. */
class LongQueryTest {
    private static final int WORDS = 5000;

    private final Random random = new Random(1);

    @Test
    void pruningFindsTheSameHitsAmongFewDocuments() {
        long scored = meanScored(40_000);
        assertTrue(scored < 10_000, scored + " documents scored for each query");
    }

    @Test
    void aSmallIndexGivesTheSameHitsToo() {
        meanScored(9000);
    }

    /** Checks some searches against exhaustive ones, and returns how many documents each scored. */
    private long meanScored(int documents) {
        IndexBuilder builder = Index.builder(PlainAnalysis.INSTANCE).positions(false);
        for (int document = 0; document < documents; document++) {
            String text =
                    Stream.generate(this::word).limit(2 + random.nextInt(20)).collect(Collectors.joining(" "));
            builder.add(Document.text("d" + document, Map.of("body", text)));
        }
        Index index = builder.build();
        int queries = 60;
        long scored = 0;
        for (int i = 0; i < queries; i++) {
            Query query = Query.and(2, several(3, () -> Query.or(2, several(15, this::mostlyRare))));
            query = i % 3 == 0 ? Query.and(query, Query.not(Query.term(word()))) : query;
            Search search = Search.of(query).top(i % 2 == 0 ? 1 : 3);
            Hits hits = index.search(search);
            assertEquals(index.search(search.exhaustive()), hits, query::toString);
            scored += hits.documentsScored();
        }
        return scored / queries;
    }

    private Query mostlyRare() {
        return Query.term(random.nextInt(8) == 0 ? word() : "w" + (100 + random.nextInt(1000)));
    }

    private String word() {
        return "w" + (int) Math.pow(WORDS, random.nextDouble());
    }

    private static List<Query> several(int count, Supplier<Query> query) {
        return Stream.generate(query).limit(count).toList();
    }
}
