package dev.pnorm.lucene;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.FeatureField;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.IntField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.Sort;
import org.apache.lucene.search.SortedNumericSelector;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.search.TopScoreDocCollectorManager;
import org.apache.lucene.tests.util.LuceneTestCase;
import org.junit.AfterClass;
import org.junit.BeforeClass;

/** Skipping, filters, sorting and time-outs, on an index with enough postings to have impacts and wide windows. */
public class LargeIndexTest extends LuceneTestCase {
    private static final int SIZE = 50_000;
    private static final Analyzer ANALYZER = new WhitespaceAnalyzer();
    private static final PnormQueryFactory TEXT = PnormQueryFactory.searching(new SearchField.Text("text", ANALYZER));
    private static final PnormQueryFactory TAGS = PnormQueryFactory.searching(new SearchField.Features("tags"));
    private static final PnormQueryFactory BOTH =
            PnormQueryFactory.searching(new SearchField.Text("text", ANALYZER), new SearchField.Features("tags"));

    private static DirectoryReader reader;

    @BeforeClass
    public static void index() throws IOException {
        Random random = new Random(random().nextLong());
        List<Document> documents = new ArrayList<>();
        for (int doc = 0; doc < SIZE; doc++) {
            Document document = new Document();
            document.add(new TextField("text", String.join(" ", Samples.words(random, 16)), Field.Store.NO));
            document.add(new IntField("year", year(doc), Field.Store.NO));
            for (String tag : new TreeSet<>(Samples.words(random, 4))) {
                // High weights are rare, so that the impacts of blocks differ.
                float weight = random.nextInt(300) == 0 ? 1 - random.nextFloat() : (1 + random.nextInt(8)) / 32f;
                document.add(new FeatureField("tags", tag, weight));
            }
            documents.add(document);
        }
        int[] deleted =
                IntStream.range(0, SIZE).filter(LargeIndexTest::isDeleted).toArray();
        reader = Samples.index(ANALYZER, documents, 45_000, deleted);
    }

    @AfterClass
    public static void close() throws IOException {
        reader.close();
        reader = null;
    }

    private static int year(int doc) {
        return doc * 7919 % 1000;
    }

    private static boolean isDeleted(int doc) {
        return doc % 11 == 0;
    }

    public void testSkippingLosesNothing() throws IOException {
        IndexSearcher searcher = new IndexSearcher(reader);
        for (int round = 0; round < 400; round++) {
            PnormQueryFactory factory = List.of(TEXT, TAGS, BOTH).get(round % 3);
            Query query =
                    (random().nextInt(4) == 0 ? factory.strict() : factory).create(Samples.query(random(), round % 4));
            if (round % 5 == 0) {
                query = new BoostQuery(query, 0.3f);
            }
            if (round % 7 == 0) {
                query = inYears(query, 1 + random().nextInt(500));
            }
            checkSkipping(searcher, query, round % 8 == 0 ? 500 : 1 + random().nextInt(10));
        }
        for (String text : List.of("\"w1 w2\" OR w90", "w1 NEAR/2 w3 AND w2* AND NOT \"w1 w1\"", "w3* OR w1")) {
            checkSkipping(searcher, TEXT.parse(text), 10);
        }
    }

    private static void checkSkipping(IndexSearcher searcher, Query query, int k) throws IOException {
        assertEquals(
                query.toString(),
                Samples.described(top(searcher, query, k, Integer.MAX_VALUE).scoreDocs),
                Samples.described(top(searcher, query, k, k).scoreDocs));
    }

    private static TopDocs top(IndexSearcher searcher, Query query, int k, int counted) throws IOException {
        return searcher.search(query, new TopScoreDocCollectorManager(k, counted));
    }

    private static Query inYears(Query query, int years) {
        return new BooleanQuery.Builder()
                .add(query, Occur.MUST)
                .add(IntField.newRangeQuery("year", 0, years - 1), Occur.FILTER)
                .build();
    }

    public void testWidePrefixesInAPhraseWithGapsDoNotMultiply() throws IOException {
        Analyzer stopping = new StandardAnalyzer(new CharArraySet(List.of("of"), false));
        Query phrase = PnormQueryFactory.searching(new SearchField.Text("text", stopping))
                .parse("\"w1* of w2* of w3*\"");
        assertTrue(new IndexSearcher(reader).count(phrase) > 0);
    }

    public void testMostHitsAreSkipped() throws IOException {
        IndexSearcher searcher = new IndexSearcher(reader);
        Query query = TEXT.parse("(w1 OR w50) AND (w2 OR w70)");
        assertTrue(top(searcher, query, 10, 10).totalHits.value() < searcher.count(query) / 20);
    }

    public void testFiltersAndDeletionsOnlyRemoveHits() throws IOException {
        IndexSearcher searcher = new IndexSearcher(reader);
        Query query = TEXT.parse("(w1 OR w9) AND^2.7 NOT w3");
        ScoreDoc[] unfiltered = Samples.all(searcher, query);
        assertEquals(unfiltered.length, searcher.count(query));
        assertTrue(Arrays.stream(unfiltered).noneMatch(hit -> isDeleted(hit.doc)));
        for (int years : new int[] {1, 30, 900}) {
            ScoreDoc[] expected = Arrays.stream(unfiltered)
                    .filter(hit -> year(hit.doc) < years)
                    .toArray(ScoreDoc[]::new);
            assertTrue(expected.length > 0);
            assertEquals(Samples.described(expected), Samples.described(Samples.all(searcher, inYears(query, years))));
        }
    }

    public void testSortsByAField() throws IOException {
        IndexSearcher searcher = new IndexSearcher(reader);
        Query query = TEXT.parse("w1 AND w7");
        List<ScoreDoc> expected = Arrays.stream(Samples.all(searcher, query))
                .sorted(Comparator.<ScoreDoc>comparingInt(hit -> year(hit.doc)).thenComparingInt(hit -> hit.doc))
                .limit(100)
                .toList();
        Sort byYear = new Sort(IntField.newSortField("year", false, SortedNumericSelector.Type.MIN));
        assertEquals(
                Samples.described(expected.toArray(ScoreDoc[]::new)),
                Samples.described(searcher.search(query, 100, byYear, true).scoreDocs));
    }

    public void testPagesDoNotOverlap() throws IOException {
        IndexSearcher searcher = new IndexSearcher(reader);
        Query query = TAGS.parse("w1 OR w2");
        List<ScoreDoc> paged = new ArrayList<>(List.of(searcher.search(query, 50).scoreDocs));
        while (paged.size() < 500) {
            paged.addAll(List.of(searcher.searchAfter(paged.getLast(), query, 50).scoreDocs));
        }
        assertEquals(
                Samples.described(searcher.search(query, 500).scoreDocs),
                Samples.described(paged.toArray(ScoreDoc[]::new)));
    }

    public void testATimeOutStopsASegmentPartWay() throws IOException {
        IndexSearcher searcher = new IndexSearcher(reader);
        AtomicInteger checks = new AtomicInteger();
        searcher.setTimeout(() -> checks.incrementAndGet() > 3);
        ScoreDoc[] partial = Samples.all(searcher, TEXT.parse("w1 OR w2"));
        assertTrue(searcher.timedOut());
        assertTrue(partial.length > 0);
        assertTrue(Arrays.stream(partial).allMatch(hit -> hit.doc < 1000));
    }
}
