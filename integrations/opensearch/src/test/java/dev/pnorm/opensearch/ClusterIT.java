package dev.pnorm.opensearch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Index;
import dev.pnorm.IndexBuilder;
import dev.pnorm.Query;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** The plugin zip on two real nodes. {@code bin/cluster-test} runs this. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterIT {
    private static final int ALL = 10_000;
    private static final List<String> TEXT = List.of("title", "text");
    private static final String ENGLISH = """
            {"title": {"type": "text", "analyzer": "english"}, "text": {"type": "text", "analyzer": "english"}}""";

    private static Cluster cluster;
    private static Client client;
    private static TestCollection collection;
    private static Index embedded;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        cluster = new Cluster(folder);
        cluster.start(Path.of(System.getProperty("opensearch.home")), Path.of(System.getProperty("plugin.zip")));
        client = cluster.client(0);
        collection = TestCollection.load();
        client.index("whole", 1, 0, ENGLISH, collection.documents());
        client.index("sharded", 3, 1, ENGLISH, collection.documents());
        indexWeightedDocuments();
        client.index(
                "albums",
                1,
                0,
                """
                {"text": {"type": "text", "analyzer": "english"}, "label": {"type": "keyword", "normalizer": "lowercase"},
                 "year": {"type": "integer"}, "tracks": {"type": "nested"}}""",
                Map.of(
                        "1",
                                Map.of(
                                        "text",
                                        "Live jazz recordings",
                                        "label",
                                        "Verve",
                                        "year",
                                        1961,
                                        "tracks",
                                        Map.of("n", 1)),
                        "2", Map.of("text", "Blues from the studio", "label", "Chess", "year", 1958),
                        "3", Map.of("text", "Live blues", "label", "Chess", "year", 1965)));
    }

    private static void indexWeightedDocuments() throws Exception {
        Random random = new Random(1983);
        IndexBuilder builder = Index.builder();
        Map<String, Map<String, ?>> documents = new LinkedHashMap<>();
        for (int id = 0; id < 5000; id++) {
            Map<String, Float> given = new HashMap<>();
            for (int i = 0; i < 8; i++) {
                given.put(TestCollection.word(random), 1 - random.nextFloat());
            }
            documents.put("d" + id, Map.of("tags", given));
            Map<String, Float> stored = new HashMap<>(given);
            // rank_features keeps nine significant bits.
            stored.replaceAll((term, weight) -> Float.intBitsToFloat(Float.floatToIntBits(weight) >>> 15 << 15));
            builder.add("d" + id, stored);
        }
        embedded = builder.build();
        client.index("weighted", 2, 0, "{\"tags\": {\"type\": \"rank_features\"}}", documents);
    }

    @AfterAll
    static void stop() {
        cluster.close();
    }

    private static Map<String, ?> pnorm(String text, List<String> fields) {
        return Map.of("pnorm", Map.of("query", text, "fields", fields));
    }

    private static Map<String, Float> scores(String index, Map<String, ?> query, int size) throws Exception {
        return client.scores(index, Map.of("query", query, "size", size));
    }

    private static String wide(int terms) {
        return IntStream.range(0, terms).mapToObj(i -> "w" + i % 500).collect(Collectors.joining(" OR "));
    }

    @Test
    void theVectorKernelsLoadWithTheStockOptions() throws Exception {
        String line = cluster.log(0)
                .lines()
                .filter(text -> text.contains("pnorm back end"))
                .findFirst()
                .orElseThrow();
        assertTrue(line.contains("pnorm back end: vector"), line);
    }

    @Test
    void theManualsFirstQueryGivesWhatItShows() throws Exception {
        String[] blocks =
                Files.readString(Path.of("../../docs/integrations.md")).split("```\\w*\n", -1);
        String script = blocks[1].replace("localhost:9200", Cluster.LOOPBACK + ":" + client.port());
        ProcessBuilder shell = new ProcessBuilder("bash", "-ec", script).redirectErrorStream(true);
        shell.environment().put("no_proxy", Cluster.LOOPBACK);
        assertEquals(
                blocks[3].strip(), new String(shell.start().getInputStream().readAllBytes(), UTF_8));
    }

    @Test
    void threeShardsScoreAsOne() throws Exception {
        double precisions = 0;
        for (Map.Entry<String, String> entry : collection.queries().entrySet()) {
            Map<String, ?> query = pnorm(entry.getValue(), TEXT);
            Map<String, Float> sharded = scores("sharded", query, ALL);
            assertFalse(sharded.isEmpty(), entry.getValue());
            assertEquals(scores("whole", query, ALL), sharded, entry.getValue());
            Map<String, ?> pruned = Map.of("query", query, "size", 10, "track_total_hits", false);
            assertEquals(
                    sharded.values().stream().limit(10).toList(),
                    List.copyOf(client.scores("sharded", pruned).values()));
            if (!collection.relevant().isEmpty()) {
                precisions += collection.averagePrecision(entry.getKey(), sharded.keySet());
            }
        }
        if (collection.relevant().isEmpty()) {
            System.out.println("PNORM_DATA is not set: generated text stood in for CISI, and precision was left out");
        } else {
            double mean = precisions / collection.queries().size();
            System.out.printf(
                    "CISI on three shards: mean average precision %.3f over %d queries%n",
                    mean, collection.queries().size());
            assertTrue(mean >= 0.20, "mean average precision " + mean);
        }
    }

    @Test
    void weightedDocumentsScoreAsInTheEmbeddedEngine() throws Exception {
        for (String text :
                List.of("(w1 OR w7) AND^3 w20", "w2^0.5 AND NOT w1 OR^2.7 w9", "NOT w1", "w3 w4 +w5 -w2", wide(60))) {
            for (Object p : List.of(2, 1.5, "inf")) {
                Map<String, Float> expected = new HashMap<>();
                Query query =
                        Query.parse(text, p instanceof Number number ? number.doubleValue() : Double.POSITIVE_INFINITY);
                embedded.search(query, ALL).forEach(hit -> expected.put(hit.id(), hit.score()));
                assertFalse(expected.isEmpty(), text);
                Map<String, ?> request = Map.of("pnorm", Map.of("query", text, "fields", List.of("tags"), "p", p));
                assertEquals(expected, scores("weighted", request, ALL), text + " at p = " + p);
            }
        }
    }

    @Test
    void rescoresWithGlobalStatistics() throws Exception {
        Map<String, ?> query = pnorm(collection.queries().values().iterator().next(), TEXT);
        Map<String, ?> rescore = Map.of("window_size", ALL, "query", Map.of("rescore_query", query, "query_weight", 0));
        Map<String, Float> rescored = client.scores(
                "sharded", Map.of("query", Map.of("match_all", Map.of()), "size", ALL, "rescore", rescore));
        rescored.values().removeIf(score -> score == 0);
        assertEquals(scores("whole", query, ALL), rescored);
    }

    @Test
    void composesWithTheRestOfASearch() throws Exception {
        Client.Response response = client.ok("POST", "/albums/_search", """
                {"query": {"bool": {
                   "must": {"pnorm": {"query": "(jazz OR blues) AND^3 live AND record*", "fields": ["text"], "boost": 2, "_name": "mine"}},
                   "filter": {"range": {"year": {"gte": 1960}}}}},
                 "explain": true, "profile": true, "highlight": {"fields": {"text": {}}},
                 "aggs": {"last": {"max": {"field": "year"}}}}""");
        assertEquals(2, response.<Integer>at("hits.total.value"));
        assertEquals("<em>Live</em> <em>jazz</em> <em>recordings</em>", response.at("hits.hits.0.highlight.text.0"));
        assertEquals(response.<Double>at("hits.hits.0._score"), response.at("hits.hits.0._explanation.value"));
        assertEquals("mine", response.at("hits.hits.1.matched_queries.0"));
        assertEquals(1965.0, response.<Double>at("aggregations.last.value"));
    }

    @Test
    void readsKeywordsStrictnessAndNegation() throws Exception {
        List<String> text = List.of("text");
        assertEquals(
                List.of("1"),
                List.copyOf(
                        scores("albums", pnorm("live -label:CHESS", text), 9).keySet()));
        // A nested object is a document to Lucene, and has no "live" either.
        assertEquals(
                List.of("2"),
                List.copyOf(scores("albums", pnorm("NOT live", text), 9).keySet()));
        Map<String, ?> strict = Map.of("pnorm", Map.of("query", "live blues", "fields", text, "strict", true));
        assertEquals(List.of("3"), List.copyOf(scores("albums", strict, 9).keySet()));
    }

    @Test
    void refusesBadQueriesAndLivesOn() throws Exception {
        assertRefused("at character", pnorm("jazz AND", TEXT));
        assertRefused("the limit", pnorm("(".repeat(100_000), TEXT));
        assertRefused("the limit", pnorm(wide(20_000), TEXT));
        assertRefused("1024 terms, the clause limit", pnorm(wide(600), TEXT));
        assertRefused("1024 terms, the clause limit", pnorm("s* OR c* OR p* OR a* OR w* OR w1* OR w2*", TEXT));
        assertRefused("unknown field 'titel'; the fields are text, title", pnorm("titel:jazz", TEXT));
        assertRefused("'body' is no indexed text", pnorm("jazz", List.of("body")));
        assertRefused("at least one field", pnorm("jazz", List.of()));
        assertRefused("p runs from 1", Map.of("pnorm", Map.of("query", "a b", "fields", TEXT, "p", 0.5)));
        assertRefused("fields", Map.of("pnorm", Map.of("query", "jazz")));
        assertEquals(2, client.ok("GET", "/_cluster/health", "").<Integer>at("number_of_nodes"));
    }

    private static void assertRefused(String message, Map<String, ?> query) throws Exception {
        for (int node = 0; node < 2; node++) {
            for (String type : List.of("query_then_fetch", "dfs_query_then_fetch")) {
                Client.Response response = cluster.client(node)
                        .send("POST", "/whole/_search?search_type=" + type, Client.json(Map.of("query", query)));
                assertEquals(400, response.status(), response.body());
                assertTrue(response.body().contains(message), response.body());
            }
        }
    }

    @Test
    void aSearchCanBeCancelled() throws Exception {
        Map<String, ?> slow = Map.of(
                "pnorm",
                Map.of(
                        "query",
                        "(" + wide(1000).replace(" OR w1", ") AND (w1") + ")",
                        "fields",
                        List.of("tags"),
                        "p",
                        2.7));
        Client.Response response = client.send(
                "POST",
                "/weighted/_search?cancel_after_time_interval=1ms&allow_partial_search_results=false",
                Client.json(Map.of("query", slow, "size", ALL, "explain", true)));
        assertTrue(response.body().contains("Cancellation timeout of 1ms is expired"), response.body());
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void replicasGiveTheSameResultsOnceANodeIsGone() throws Exception {
        Map<String, List<Map.Entry<String, Float>>> before = rankings();
        cluster.stopDataNode();
        client.ok("GET", "/_cluster/health/sharded?wait_for_nodes=1&wait_for_status=yellow&timeout=60s", "");
        assertEquals(before, rankings());
    }

    private static Map<String, List<Map.Entry<String, Float>>> rankings() throws Exception {
        Map<String, List<Map.Entry<String, Float>>> rankings = new HashMap<>();
        for (String text : collection.queries().values()) {
            rankings.put(
                    text, List.copyOf(scores("sharded", pnorm(text, TEXT), 100).entrySet()));
        }
        return rankings;
    }
}
