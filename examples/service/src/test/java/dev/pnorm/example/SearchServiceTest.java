package dev.pnorm.example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Index;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchServiceTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);

    private final HttpClient client =
            HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

    @TempDir
    Path folder;

    @Test
    void updatesAreSeenAtOnceAndOutlastARestart() throws Exception {
        Path file = folder.resolve("index");
        String query = "/search?q=" + URLEncoder.encode("\"live jazz\" OR blues", UTF_8);
        String answer;
        try (SearchService service = new SearchService(file, 0, AMPLE)) {
            assertTrue(service.address().getAddress().isLoopbackAddress());
            assertEquals("200 {\"hits\":[]}", call(service, "GET", query, ""));
            call(service, "PUT", "/documents/a?title=Old", "nothing of note");
            call(service, "PUT", "/documents/b", "the blues");
            assertEquals("200 {\"saved\":true}", call(service, "POST", "/save", ""));
            assertEquals(2, Index.open(file).size());
            call(service, "PUT", "/documents/a?title=%22Caf%C3%A9%22", "live jazz");
            assertEquals("200 {\"documents\":1}", call(service, "DELETE", "/documents/b", ""));
            answer = call(service, "GET", query, "");
        }
        assertEquals(
                "200 {\"hits\":[{\"id\":\"a\",\"score\":S,\"title\":\"\\\"Café\\\"\"}]}",
                answer.replaceAll("0\\.\\d+", "S"));
        try (SearchService restarted = new SearchService(file, 0, AMPLE)) {
            assertEquals(answer, call(restarted, "GET", query, ""));
        }
    }

    @Test
    void faultsGetTheirStatus() throws Exception {
        try (SearchService service = new SearchService(folder.resolve("index"), 0, Duration.ZERO)) {
            call(service, "PUT", "/documents/a", "jazz");
            assertTrue(call(service, "GET", "/search?q=jazz", "").startsWith("503 "));
            assertTrue(call(service, "GET", "/search?q=jazz+AND", "").startsWith("400 {\"error\":\"at character"));
            assertTrue(call(service, "GET", "/search?q=jazz&k=9999", "").startsWith("400 "));
            assertTrue(call(service, "GET", "/documents/", "").startsWith("404 "));
        }
    }

    private String call(SearchService service, String method, String target, String body)
            throws IOException, InterruptedException {
        URI uri = URI.create("http://localhost:" + service.address().getPort() + target);
        HttpResponse<String> response = client.send(
                HttpRequest.newBuilder(uri)
                        .method(method, HttpRequest.BodyPublishers.ofString(body))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        return response.statusCode() + " " + response.body();
    }
}
