package dev.pnorm.example;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.pnorm.Document;
import dev.pnorm.Hit;
import dev.pnorm.Hits;
import dev.pnorm.Index;
import dev.pnorm.LiveIndex;
import dev.pnorm.Query;
import dev.pnorm.Search;
import dev.pnorm.SearchCancelledException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns HTTP requests into calls of the library, and its exceptions into statuses. */
record Requests(LiveIndex live, Duration budget, Saver saver) implements HttpHandler {
    private static final JsonFactory JSON = new JsonFactory();
    private static final String DOCUMENTS = "/documents/";
    private static final int MAX_HITS = 1000;
    private static final int MAX_TEXT_BYTES = 1 << 20;

    interface Saver {
        void save() throws IOException;
    }

    private interface Members {
        void write(JsonGenerator json) throws IOException;
    }

    private record Reply(int status, Members members) {
        static Reply error(int status, @Nullable Object cause) {
            return new Reply(status, json -> json.writeStringField("error", String.valueOf(cause)));
        }

        static Reply sizeOf(Index index) {
            return new Reply(200, json -> json.writeNumberField("documents", index.size()));
        }
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        Reply reply;
        try {
            reply = route(exchange);
        } catch (IllegalArgumentException badQueryOrDocument) {
            reply = Reply.error(400, badQueryOrDocument.getMessage());
        } catch (CharacterCodingException e) {
            reply = Reply.error(400, "the text is not UTF-8");
        } catch (SearchCancelledException overBudget) {
            reply = Reply.error(503, overBudget.getMessage());
        } catch (IOException e) {
            reply = Reply.error(500, e);
        }
        send(exchange, reply);
    }

    private Reply route(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        String id = path.startsWith(DOCUMENTS) ? path.substring(DOCUMENTS.length()) : "";
        Map<String, String> parameters = parameters(exchange);
        return switch (exchange.getRequestMethod() + " " + (id.isEmpty() ? path : DOCUMENTS + "ID")) {
            case "GET /search" -> search(parameters);
            case "PUT /documents/ID" -> {
                Map<String, String> fields =
                        Map.of("title", parameters.getOrDefault("title", ""), "text", text(exchange));
                yield Reply.sizeOf(live.replace(Document.text(id, fields)));
            }
            case "DELETE /documents/ID" -> Reply.sizeOf(live.delete(id));
            case "POST /save" -> {
                saver.save();
                yield new Reply(200, json -> json.writeBooleanField("saved", true));
            }
            default -> Reply.error(404, "try GET /search?q=, PUT or DELETE /documents/ID, or POST /save");
        };
    }

    private Reply search(Map<String, String> parameters) {
        int k = Integer.parseInt(parameters.getOrDefault("k", "10"));
        if (k > MAX_HITS) {
            throw new IllegalArgumentException("k is at most " + MAX_HITS);
        }
        // One snapshot serves the whole request, since a hit's document number holds for no other.
        Index index = live.snapshot();
        Query query = Query.parse(parameters.getOrDefault("q", ""));
        Hits hits = index.search(Search.of(query).top(k).timeout(budget));
        return new Reply(200, json -> {
            json.writeArrayFieldStart("hits");
            for (Hit hit : hits) {
                json.writeStartObject();
                json.writeStringField("id", hit.id());
                json.writeNumberField("score", hit.score());
                json.writeStringField("title", index.stored(hit.document()).getOrDefault("title", ""));
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    private static String text(HttpExchange exchange) throws IOException {
        byte[] body = exchange.getRequestBody().readNBytes(MAX_TEXT_BYTES + 1);
        if (body.length > MAX_TEXT_BYTES) {
            throw new IllegalArgumentException("a text is at most " + MAX_TEXT_BYTES + " bytes");
        }
        return UTF_8.newDecoder().decode(ByteBuffer.wrap(body)).toString();
    }

    private static Map<String, String> parameters(HttpExchange exchange) {
        Map<String, String> parameters = new HashMap<>();
        String query = Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
        for (String pair : query.split("&", -1)) {
            String[] sides = pair.split("=", 2);
            parameters.put(sides[0], sides.length == 2 ? URLDecoder.decode(sides[1], UTF_8) : "");
        }
        return parameters;
    }

    private static void send(HttpExchange exchange, Reply reply) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(body)) {
            json.writeStartObject();
            reply.members.write(json);
            json.writeEndObject();
        }
        try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(reply.status, body.size());
            body.writeTo(exchange.getResponseBody());
        }
    }
}
