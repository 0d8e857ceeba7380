package dev.pnorm.opensearch;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.opensearch.common.xcontent.XContentHelper;
import org.opensearch.common.xcontent.json.JsonXContent;
import org.opensearch.core.xcontent.ObjectPath;

/** Speaks JSON to one node. */
record Client(int port) {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .version(HttpClient.Version.HTTP_1_1)
            .build();

    record Response(int status, String body) {
        /** Returns the value at a path such as {@code hits.hits.0._id}. */
        <T> T at(String path) {
            return ObjectPath.eval(path, XContentHelper.convertToMap(JsonXContent.jsonXContent, body, true));
        }
    }

    static String json(Map<String, ?> object) throws IOException {
        return JsonXContent.contentBuilder().map(object).toString();
    }

    Response send(String method, String path, String body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://" + Cluster.LOOPBACK + ":" + port + path))
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .timeout(Duration.ofMinutes(2))
                .build();
        HttpResponse<String> response = HTTP.send(request, HttpResponse.BodyHandlers.ofString());
        return new Response(response.statusCode(), response.body());
    }

    Response ok(String method, String path, String body) throws IOException, InterruptedException {
        Response response = send(method, path, body);
        assertEquals(200, response.status(), response.body());
        return response;
    }

    /** Makes an index of documents by id, and waits until all its copies can be searched. */
    void index(String name, int shards, int replicas, String properties, Map<String, Map<String, ?>> documents)
            throws IOException, InterruptedException {
        ok("PUT", "/" + name, """
                {"settings": {"number_of_shards": %d, "number_of_replicas": %d}, "mappings": {"properties": %s}}
                """.formatted(shards, replicas, properties));
        ok("GET", "/_cluster/health/" + name + "?wait_for_status=green&timeout=60s", "");
        StringBuilder lines = new StringBuilder();
        for (Map.Entry<String, Map<String, ?>> document : documents.entrySet()) {
            lines.append(json(Map.of("index", Map.of("_id", document.getKey()))))
                    .append('\n');
            lines.append(json(document.getValue())).append('\n');
        }
        Response response =
                ok("POST", "/" + name + "/_bulk?refresh=true&filter_path=errors,items.*.error", lines.toString());
        assertEquals(false, response.at("errors"), response.body());
    }

    /** Searches with global statistics, and returns the scores by id, best first. */
    Map<String, Float> scores(String index, Map<String, ?> request) throws IOException, InterruptedException {
        String options = "search_type=dfs_query_then_fetch&allow_partial_search_results=false&_source=false";
        List<Map<String, ?>> hits =
                ok("POST", "/" + index + "/_search?" + options, json(request)).at("hits.hits");
        Map<String, Float> scores = new LinkedHashMap<>();
        hits.forEach(hit -> scores.put((String) hit.get("_id"), ((Number) hit.get("_score")).floatValue()));
        return scores;
    }
}
