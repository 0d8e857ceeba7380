package dev.pnorm.lucene;

import dev.pnorm.Query;
import java.io.IOException;
import java.util.Arrays;
import java.util.Set;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.FeatureField;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.store.Directory;
import org.apache.lucene.tests.index.RandomIndexWriter;
import org.apache.lucene.tests.search.CheckHits;
import org.apache.lucene.tests.search.QueryUtils;
import org.apache.lucene.tests.util.LuceneTestCase;

/** Lucene's own checks of a query, on its random codecs, segments and asserting wrappers. */
public class LuceneContractTest extends LuceneTestCase {
    private final Analyzer analyzer = new WhitespaceAnalyzer();
    private final PnormQueryFactory factory = PnormQueryFactory.searching(
                    new SearchField.Text("title", analyzer), new SearchField.Text("text", analyzer))
            .withNamedFields(new SearchField.Features("tags"), new SearchField.Keyword("tenant"));

    public void testQueriesKeepTheContract() throws IOException {
        try (Directory directory = newDirectory();
                DirectoryReader reader = fill(directory)) {
            IndexSearcher searcher = newSearcher(reader);
            for (String text : new String[] {
                "w1",
                "NOT w2",
                "\"w1 w2\" OR w3* AND^3 NOT title:w2",
                "w1 NEAR/3 (w2 OR w4*) OR tags:(w1 AND^inf w2)",
                "w2 OR \"w1* w1\" +tenant:t1 -w5",
                "absent"
            }) {
                check(searcher, factory.parse(text));
            }
            for (int round = 0; round < 8; round++) {
                Query query = Samples.query(random(), 2);
                var lucene = (round % 3 == 0 ? factory.strict() : factory).create(query);
                check(searcher, round % 2 == 0 ? lucene : new BoostQuery(lucene, 2.5f));
            }
        }
    }

    private void check(IndexSearcher searcher, org.apache.lucene.search.Query query) throws IOException {
        QueryUtils.check(random(), query, searcher);
        CheckHits.checkExplanations(query, "text", searcher, true);
        CheckHits.checkNoMatchExplanations(query, "text", searcher, matching(searcher, query));
        CheckHits.checkTopScores(random(), query, searcher);
        for (var hit : searcher.search(query, 5).scoreDocs) {
            assertEquals(hit.score, searcher.explain(query, hit.doc).getValue().floatValue(), 0f);
        }
    }

    private static int[] matching(IndexSearcher searcher, org.apache.lucene.search.Query query) throws IOException {
        return Arrays.stream(Samples.all(searcher, query))
                .mapToInt(hit -> hit.doc)
                .toArray();
    }

    public void testEqualityFollowsMeaning() {
        QueryUtils.checkEqual(factory.parse("a AND b"), factory.parse("a b"));
        QueryUtils.checkUnequal(factory.parse("a AND b"), factory.parse("a AND^3 b"));
        QueryUtils.checkUnequal(factory.parse("a b"), factory.strict().parse("a b"));
        QueryUtils.checkUnequal(
                factory.parse("a b"),
                PnormQueryFactory.searching(new SearchField.Features("text")).parse("a b"));
    }

    private DirectoryReader fill(Directory directory) throws IOException {
        try (RandomIndexWriter writer = new RandomIndexWriter(random(), directory, analyzer)) {
            for (int doc = 0; doc < 100; doc++) {
                Document document = new Document();
                document.add(new TextField("title", String.join(" ", Samples.words(random(), 3)), Field.Store.NO));
                document.add(new TextField("text", String.join(" ", Samples.words(random(), 40)), Field.Store.NO));
                document.add(new StringField("tenant", "t" + random().nextInt(6), Field.Store.NO));
                for (String tag :
                        Set.copyOf(Samples.words(random(), 5)).stream().sorted().toList()) {
                    document.add(new FeatureField("tags", tag, 1 - random().nextFloat()));
                }
                writer.addDocument(document);
            }
            return writer.getReader();
        }
    }
}
