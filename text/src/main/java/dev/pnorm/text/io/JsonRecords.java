package dev.pnorm.text.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads JSON objects, whether they follow one another or stand in an array. */
final class JsonRecords {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            // Python writes NaN, which deserves the message of a bad weight.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            // A vocabulary of terms is no small set of names.
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(TextFile.MAX_RECORD_LENGTH)
                    .maxNestingDepth(100)
                    .build())
            .build();

    private final TextFile file;
    private final Records records;
    private final JsonParser json;
    private final Map<String, String> fieldNames = new HashMap<>();
    private long recordLine = 1;
    private long recordOffset;
    private @Nullable String listOfObjects;

    JsonRecords(TextFile file, Records records) throws IOException {
        this.file = file;
        this.records = records;
        this.json = JSON.createParser(file.reader());
    }

    void read() throws IOException {
        try (json) {
            long values = 0;
            boolean bareObject = false;
            for (; json.nextToken() != null; values++) {
                bareObject = !json.isExpectedStartArrayToken();
                if (bareObject) {
                    readRecord();
                }
                while (!bareObject && json.nextToken() != JsonToken.END_ARRAY) {
                    readRecord();
                }
            }
            if (values == 1 && bareObject && records.numbered() && listOfObjects != null) {
                throw new InputException(
                        file.name(),
                        "the records seem to be inside '" + listOfObjects + "'; take them out, as jq -c '."
                                + listOfObjects + "[]' does");
            }
        } catch (JsonEOFException e) {
            throw new InputException(file.place(recordLine), "the file ends before this JSON is complete", e);
        } catch (JsonProcessingException e) {
            throw malformed(e);
        }
    }

    private InputException malformed(JsonProcessingException e) {
        long line = json.currentLocation().getLineNr();
        boolean inRecord = json.getParsingContext().getNestingDepth() > 0 && line > recordLine;
        String problem =
                e.getOriginalMessage().replaceFirst("(?s)( \\(for \\w+ starting at|, from `|: enable `).*", "");
        String record = inRecord ? " in or after the record from line " + recordLine : "";
        return new InputException(file.place(line), "malformed JSON" + record + ": " + problem, e);
    }

    private void readRecord() throws IOException {
        recordLine = json.currentTokenLocation().getLineNr();
        recordOffset = json.currentTokenLocation().getCharOffset();
        if (!json.isExpectedStartObjectToken()) {
            throw fault("a record must be a JSON object, such as {\"id\": \"d1\", \"text\": \"some words\"}");
        }
        boolean weighted = false;
        while (next() == JsonToken.FIELD_NAME) {
            String key = json.currentName();
            String field = fieldName(key);
            next();
            if (field.equals("weights")) {
                weighted = true;
                readWeights();
            } else {
                readValue(field, key);
            }
        }
        records.end(recordLine, weighted);
    }

    private void readWeights() throws IOException {
        if (!json.isExpectedStartObjectToken()) {
            throw fault("\"weights\" must be an object, such as {\"jazz\": 0.9}");
        }
        while (next() == JsonToken.FIELD_NAME) {
            if (!next().isNumeric()) {
                throw fault("the weight of '" + json.currentName() + "' must be a number from 0 to 1, without quotes");
            }
            records.addWeight(json.currentName(), json.getFloatValue());
        }
    }

    /** A list gives its field several values, and an inner object gives fields named outer_inner. */
    private void readValue(String field, String outermostKey) throws IOException {
        switch (json.currentToken()) {
            case START_ARRAY -> {
                while (next() != JsonToken.END_ARRAY) {
                    if (json.isExpectedStartObjectToken()) {
                        listOfObjects = outermostKey;
                    }
                    readValue(field, outermostKey);
                }
            }
            case START_OBJECT -> {
                while (next() == JsonToken.FIELD_NAME) {
                    String inner = field + "_" + fieldName(json.currentName());
                    next();
                    readValue(inner, outermostKey);
                }
            }
            case VALUE_NULL -> records.add(field, "");
            default -> records.add(field, json.getText());
        }
    }

    private JsonToken next() throws IOException {
        JsonToken token = json.nextToken();
        if (json.currentLocation().getCharOffset() - recordOffset > TextFile.MAX_RECORD_LENGTH) {
            throw file.tooLong(recordLine);
        }
        return token;
    }

    private String fieldName(String key) {
        return fieldNames.computeIfAbsent(key, Columns::fieldName);
    }

    private InputException fault(String problem) {
        return new InputException(file.place(json.currentTokenLocation().getLineNr()), problem);
    }
}
