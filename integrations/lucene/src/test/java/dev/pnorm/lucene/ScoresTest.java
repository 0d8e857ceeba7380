package dev.pnorm.lucene;

import dev.pnorm.Index;
import dev.pnorm.IndexBuilder;
import dev.pnorm.Query;
import dev.pnorm.Search;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.FeatureField;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.tests.util.LuceneTestCase;

/** Scores and hits against the documented formulas, and against the embedded engine. */
public class ScoresTest extends LuceneTestCase {
    private final Analyzer analyzer = new WhitespaceAnalyzer();

    public void testTextFollowsTheDocumentedFormula() throws IOException {
        List<List<String>> texts = new ArrayList<>();
        List<Document> documents = new ArrayList<>();
        Map<String, Integer> documentFrequencies = new HashMap<>();
        for (int doc = 0; doc < 1500; doc++) {
            List<String> words = Samples.words(random(), 30); // norms are exact for lengths this short
            texts.add(words);
            Set.copyOf(words).forEach(word -> documentFrequencies.merge(word, 1, Integer::sum));
            documents.add(new Document());
            documents.getLast().add(new TextField("text", String.join(" ", words), Field.Store.NO));
        }
        double n = texts.stream().filter(words -> !words.isEmpty()).count();
        double total = texts.stream().mapToInt(List::size).sum();
        double repetition =
                total / documentFrequencies.values().stream().mapToInt(df -> df).sum();
        List<Expected> references = texts.stream()
                .map(words -> new Expected(term -> {
                    int tf = Collections.frequency(words, term);
                    double m = 1 + (repetition - 1) * Math.sqrt(words.size() / (total / n));
                    return tf == 0 ? 0 : tf / (tf + m) * idf(n, documentFrequencies.get(term)) / idf(n, 1);
                }))
                .toList();

        PnormQueryFactory factory = PnormQueryFactory.searching(new SearchField.Text("text", analyzer));
        try (DirectoryReader reader = Samples.index(analyzer, documents, 1300)) {
            IndexSearcher searcher = new IndexSearcher(reader);
            for (int round = 0; round < 60; round++) {
                Query query = Samples.query(random(), 3);
                Map<Integer, Float> graded = scores(searcher, factory.create(query));
                Map<Integer, Float> strict = scores(searcher, factory.strict().create(query));
                for (int doc = 0; doc < texts.size(); doc++) {
                    checkDocument(query, references.get(doc), graded.get(doc), strict.get(doc));
                }
            }
        }
    }

    private static double idf(double documents, int holders) {
        return Math.log(1 + (documents - holders + 0.5) / (holders + 0.5));
    }

    private static Map<Integer, Float> scores(IndexSearcher searcher, org.apache.lucene.search.Query query)
            throws IOException {
        Map<Integer, Float> scores = new HashMap<>();
        for (ScoreDoc hit : Samples.all(searcher, query)) {
            scores.put(hit.doc, hit.score);
        }
        return scores;
    }

    private static void checkDocument(Query query, Expected reference, Float graded, Float strict) {
        double expected = reference.score(query);
        boolean right;
        if (reference.strictly(query)) {
            right = graded != null && graded.equals(strict);
        } else if (reference.hasWantedTerm(query, false)) {
            right = strict == null && (graded == null ? expected < 1e-5 : graded > 0);
        } else {
            right = strict == null && graded == null;
        }
        if (!right || (graded != null && Math.abs(graded - expected) > 1e-5)) {
            fail(query + " should score " + expected + " but gave " + graded + ", and strictly " + strict);
        }
    }

    public void testFeaturesScoreAsTheEmbeddedEngineBitForBit() throws IOException {
        IndexBuilder builder = Index.builder();
        List<Document> documents = new ArrayList<>();
        for (int doc = 0; doc < 3000; doc++) {
            Map<String, Float> weights = new HashMap<>();
            // A feature keeps nine significant bits, so these are stored as they are.
            Samples.words(random(), 12).forEach(word -> weights.put(word, (1 + random().nextInt(256)) / 256f));
            builder.add("d" + doc, weights);
            Document document = new Document();
            weights.forEach((term, weight) -> document.add(new FeatureField("tags", term, weight)));
            documents.add(document);
        }
        Index embedded = builder.build();
        PnormQueryFactory factory = PnormQueryFactory.searching(new SearchField.Features("tags"));
        try (DirectoryReader reader = Samples.index(analyzer, documents, 2000)) {
            IndexSearcher searcher = new IndexSearcher(reader);
            for (int round = 0; round < 100; round++) {
                Query query = Samples.query(random(), 3);
                if (round % 3 == 0) {
                    query = query.requiring(Samples.query(random(), 1)).excluding(Query.term(Samples.word(random())));
                }
                Search search = Search.of(query).top(documents.size());
                boolean strict = round % 4 == 0;
                List<String> expected = embedded.search(strict ? search.strict() : search).stream()
                        .map(hit -> hit.document() + "=" + hit.score())
                        .toList();
                ScoreDoc[] actual = Samples.all(searcher, (strict ? factory.strict() : factory).create(query));
                assertEquals(query.toString(), expected, Samples.described(actual));
            }
        }
    }

    public void testAFeatureAboveOneCountsAsOne() throws IOException {
        Document document = new Document();
        document.add(new FeatureField("tags", "genre:jazz", 7));
        try (DirectoryReader reader = Samples.index(analyzer, List.of(document), 2)) {
            var query = PnormQueryFactory.searching(new SearchField.Features("tags"))
                    .parse("genre:jazz");
            assertEquals(List.of("0=1.0"), Samples.described(Samples.all(new IndexSearcher(reader), query)));
        }
    }
}
