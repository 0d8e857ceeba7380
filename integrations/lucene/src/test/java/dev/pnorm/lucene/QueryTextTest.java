package dev.pnorm.lucene;

import dev.pnorm.QueryException;
import java.io.IOException;
import java.io.StringReader;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.analysis.core.WhitespaceTokenizer;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.synonym.SolrSynonymParser;
import org.apache.lucene.analysis.synonym.SynonymGraphFilter;
import org.apache.lucene.analysis.synonym.SynonymMap;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.uhighlight.UnifiedHighlighter;
import org.apache.lucene.tests.util.LuceneTestCase;

/** What query text finds, once a field's analyzer has read it. */
public class QueryTextTest extends LuceneTestCase {
    private static final List<String> TEXTS = List.of(
            "Live jazz, nationally known",
            "the state of the art in blues",
            "national covid-19 response",
            "state art and anchovies",
            "jazz that is not quite live: nationalism",
            "new york jazz new york",
            "nyc blues",
            "blues from york");

    private final Analyzer english = new EnglishAnalyzer();
    private final PnormQueryFactory factory = PnormQueryFactory.searching(new SearchField.Text("text", english))
            .withNamedFields(new SearchField.Text("title", english), new SearchField.Keyword("tenant"));
    private DirectoryReader reader;
    private IndexSearcher searcher;

    @Override
    public void setUp() throws Exception {
        super.setUp();
        List<Document> documents = new ArrayList<>();
        for (String text : TEXTS) {
            Document document = new Document();
            document.add(new TextField("text", text, Field.Store.YES));
            document.add(new TextField("title", documents.size() == 1 ? "Jazz" : "Other", Field.Store.NO));
            document.add(new StringField("tenant", documents.size() % 2 == 0 ? "Acme Ltd" : "b", Field.Store.NO));
            documents.add(document);
        }
        reader = Samples.index(english, documents, 3);
        searcher = new IndexSearcher(reader);
    }

    @Override
    public void tearDown() throws Exception {
        reader.close();
        super.tearDown();
    }

    private List<Integer> found(Query query) throws IOException {
        return Arrays.stream(Samples.all(searcher, query))
                .map(hit -> hit.doc)
                .sorted()
                .toList();
    }

    private void assertFinds(String text, Integer... docs) throws IOException {
        assertEquals(text, List.of(docs), found(factory.parse(text)));
    }

    private float score(Query query, int doc) throws IOException {
        return searcher.explain(query, doc).getValue().floatValue();
    }

    public void testPhrases() throws IOException {
        assertFinds("\"LIVE jazz\"", 0);
        assertFinds("covid-19", 2);
        assertFinds("19-covid");
        assertFinds("\"state of the art\"", 1);
        assertFinds("\"the state art\"", 3);
        // Its count is 2, like that of its rarer word, whose idf it takes.
        assertEquals(score(factory.parse("new"), 5), score(factory.parse("\"new york\""), 5), 0f);
    }

    public void testPrefixes() throws IOException {
        assertFinds("national*", 0, 2, 4);
        assertFinds("AN*", 3);
        assertFinds("\"state of the ar*\"", 1);
        assertFinds("\"cov* 19 resp*\"", 2);
        assertFinds("covid-1*", 2);
        assertFinds("zz*");
        assertFinds("\"zz* jazz\"");
        // "nyc" is rarer than "nation", whose idf the prefix takes, and the prefix's other words do not dilute it.
        assertEquals(score(factory.parse("blues"), 6), score(factory.parse("n*"), 6), 0f);
    }

    public void testNear() throws IOException {
        assertFinds("jazz NEAR/1 live", 0);
        assertFinds("jazz NEAR/4 live", 0);
        assertFinds("jazz NEAR/5 live", 0, 4);
        assertFinds("(blues OR jaz*) NEAR/1 (\"new york\" OR nyc)", 5, 6);
        assertFinds("york NEAR/2 york");
        assertFinds("york NEAR/3 york", 5);
    }

    public void testStopWordsLeaveTheirOperator() throws IOException {
        assertEquals(score(factory.parse("jazz"), 0), score(factory.parse("jazz AND the"), 0), 0f);
        assertFinds("the OR an");
    }

    public void testFieldsAndFilters() throws IOException {
        assertFinds("title:jazz", 1);
        assertFinds("tenant:\"acme ltd\"");
        assertFinds("tenant:Acme*", 0, 2, 4, 6);
        assertFinds("jazz OR blues -tenant:\"Acme Ltd\"", 1, 5, 7);
        assertFinds("jazz +(live OR nyc)", 0, 4, 6);
        assertEquals(
                List.of(),
                found(factory.create(dev.pnorm.Query.term("the").requiring(dev.pnorm.Query.parse("tenant:b")))));

        Query both = PnormQueryFactory.searching(
                        new SearchField.Text("text", english), new SearchField.Text("title", english))
                .parse("jazz");
        assertEquals(List.of(0, 1, 4, 5), found(both));
        assertEquals(score(factory.parse("title:jazz"), 1), score(both, 1), 0f);
    }

    public void testSynonymsActAsOneTerm() throws IOException, ParseException {
        SolrSynonymParser rules = new SolrSynonymParser(true, true, new WhitespaceAnalyzer());
        rules.parse(new StringReader("nyc, new york\njazz, blue"));
        SynonymMap synonyms = rules.build();
        Analyzer analyzer = new Analyzer() {
            @Override
            protected TokenStreamComponents createComponents(String field) {
                Tokenizer words = new WhitespaceTokenizer();
                return new TokenStreamComponents(words, new SynonymGraphFilter(words, synonyms, false));
            }
        };
        PnormQueryFactory expanding = PnormQueryFactory.searching(new SearchField.Text("text", analyzer));
        assertEquals(List.of(5, 6), found(expanding.parse("nyc")));
        assertEquals(List.of(5, 6), found(expanding.parse("\"nyc jazz\"")));
        assertEquals(score(factory.parse("blues"), 7), score(expanding.parse("jazz"), 7), 0f);
        expectThrows(QueryException.class, () -> expanding.parse('"' + "nyc ".repeat(100) + '"'));
    }

    public void testHighlightsWantedTermsOnly() throws IOException {
        Query query = factory.parse("\"live jazz\" AND nation* AND NOT known");
        for (boolean byMatches : new boolean[] {true, false}) {
            UnifiedHighlighter highlighter = UnifiedHighlighter.builder(searcher, english)
                    .withWeightMatches(byMatches)
                    .build();
            String[] snippets = highlighter.highlight("text", query, searcher.search(query, 3));
            assertTrue(
                    Arrays.toString(snippets),
                    List.of(snippets).contains("<b>Live</b> <b>jazz</b>, <b>nationally</b> known"));
        }
    }

    public void testAsksTheSearcherForEveryTermsStatistics() throws IOException {
        Set<String> asked = new TreeSet<>();
        IndexSearcher recording = new IndexSearcher(reader) {
            @Override
            public TermStatistics termStatistics(Term term, int docFreq, long totalTermFreq) throws IOException {
                asked.add(term.text());
                return super.termStatistics(term, docFreq, totalTermFreq);
            }
        };
        recording.createWeight(
                factory.parse("jazz AND NOT (live OR \"state absent\" OR anch*)"), ScoreMode.COMPLETE, 1);
        assertEquals(Set.of("jazz", "live", "state", "anchovi"), asked);
    }

    public void testRefusals() {
        assertRefused("unknown field 'titel'; the fields are tenant, text, title", () -> factory.parse("titel:jazz"));
        assertRefused("only text fields", () -> factory.parse("tenant:(a NEAR/2 b)"));
        String wide = IntStream.range(0, 1025).mapToObj(i -> "w" + i).collect(Collectors.joining(" OR "));
        assertRefused("passes 1024 terms, the clause limit", () -> factory.parse(wide));

        int limit = IndexSearcher.getMaxClauseCount();
        IndexSearcher.setMaxClauseCount(3);
        try {
            assertRefused("at 'n*' the query passes 3 terms", () -> searcher.search(factory.parse("jazz OR n*"), 1));
        } finally {
            IndexSearcher.setMaxClauseCount(limit);
        }
    }

    private static void assertRefused(String expected, ThrowingRunnable call) {
        String message = expectThrows(QueryException.class, call).getMessage();
        assertTrue(message, message.contains(expected));
    }
}
