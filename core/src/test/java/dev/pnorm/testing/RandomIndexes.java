package dev.pnorm.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.pnorm.Document;
import dev.pnorm.Index;
import dev.pnorm.IndexBuilder;
import dev.pnorm.Query;
import dev.pnorm.Search;
import dev.pnorm.Weighting;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded documents for one kind of index, and a way to tell whether two indexes of them answer alike. */
public final class RandomIndexes {
    private static final int TERMS = 300;

    private final Kind kind;
    private final RandomQueries queries;
    private final Random random;

    /** Weighted documents, or text under one of the settings. */
    public enum Kind {
        WEIGHTED,
        TEXT,
        CLASSIC,
        BINARY,
        NO_POSITIONS
    }

    public RandomIndexes(Kind kind, long seed) {
        this.kind = kind;
        queries = new RandomQueries(seed, 12);
        random = queries.random();
    }

    public Random random() {
        return random;
    }

    public Index build(Collection<Document> documents) {
        IndexBuilder builder = kind == Kind.WEIGHTED ? Index.builder() : Index.builder(PlainAnalysis.INSTANCE);
        builder.positions(kind != Kind.NO_POSITIONS).store("title"::equals);
        builder.textFields("title", "body").keywordFields("tag");
        if (kind == Kind.CLASSIC || kind == Kind.BINARY) {
            builder.weighting(Weighting.valueOf(kind.name()));
        }
        documents.forEach(builder::add);
        return builder.build();
    }

    public List<Document> documents(int count) {
        return Stream.iterate(0, i -> i + 1)
                .limit(count)
                .map(i -> document("d" + i))
                .toList();
    }

    public Document document(String id) {
        Map<String, Float> weights = new HashMap<>();
        Map<String, String> fields = new LinkedHashMap<>();
        if (random.nextBoolean()) {
            fields.put("title", text(3) + " ü𝄞");
        }
        if (kind == Kind.WEIGHTED) {
            Stream.generate(this::term).limit(random.nextInt(10)).forEach(term -> weights.put(term, queries.weight()));
        } else if (random.nextInt(10) > 0) {
            fields.put("body", text(14));
        }
        Document document = new Document(id, weights, fields, Map.of());
        return random.nextBoolean() ? document : document.withKeywords("tag", term(), term());
    }

    /** Compares numbers, ids, stored text, weights, and every bit of the scores and hits of some queries. */
    public void assertSame(Index expected, Index actual) {
        assertEquals(expected.size(), actual.size());
        for (int document = 0; document < expected.size(); document++) {
            assertEquals(expected.id(document), actual.id(document));
            assertEquals(document, actual.numberOf(expected.id(document)));
            assertEquals(expected.stored(document), actual.stored(document));
        }
        if (expected.size() > 0) {
            int document = random.nextInt(expected.size());
            assertEquals(weights(expected, document), weights(actual, document));
        }
        for (Query query : someQueries()) {
            Search search = Search.of(query).top(random.nextBoolean() ? 5 : Integer.MAX_VALUE);
            assertEquals(expected.search(search), actual.search(search), query::toString);
            assertEquals(expected.count(query), actual.count(query), query::toString);
            assertEquals(
                    expected.prepare(search).unmatched(), actual.prepare(search).unmatched());
        }
    }

    /** Keys them by term, since the word that stands for a term may be one that only a deleted document has. */
    private static Map<String, Float> weights(Index index, int document) {
        return index.weights(document).entrySet().stream()
                .collect(Collectors.toMap(entry -> PlainAnalysis.INSTANCE.term(entry.getKey()), Map.Entry::getValue));
    }

    private List<Query> someQueries() {
        List<String> texts = new ArrayList<>(List.of("%s OR %s OR %s", "(%s OR tag:%s) AND NOT %s"));
        if (kind != Kind.WEIGHTED && kind != Kind.NO_POSITIONS) {
            texts.addAll(List.of("\"%s %s\" OR title:%s", "%s* AND body:%s*", "%s NEAR/3 %s", "\"%s the %s\""));
        }
        return Stream.concat(
                        Stream.of(queries.query(2)),
                        texts.stream().map(text -> Query.parse(text.formatted(term(), term(), term()))))
                .toList();
    }

    private String text(int mostWords) {
        return Stream.generate(() -> random.nextInt(9) == 0 ? "the" : term() + (random.nextInt(4) == 0 ? "s" : ""))
                .limit(random.nextInt(mostWords + 1))
                .collect(Collectors.joining(" "));
    }

    /** A few terms are in most documents, and most are rare. */
    private String term() {
        return "t" + (int) (Math.pow(TERMS, Math.pow(random.nextDouble(), 2)) - 1);
    }
}
