package dev.pnorm;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What an index takes in: an id with either weights or text fields. Documents are immutable.
 *
 * @param id the name that hits carry, unique in an index
 * @param weights a weight in [0, 1] for each term; empty in a text document
 * @param fields text by field name; a weighted document's fields can be stored but are not searched
 * @param keywords exact values by field name, such as a tenant or categories
 */
public record Document(
        String id, Map<String, Float> weights, Map<String, String> fields, Map<String, List<String>> keywords) {

    /**
     * Checks and copies the parts.
     *
     * @throws IllegalArgumentException if the id is empty, or a weight is NaN or outside [0, 1]
     */
    public Document {
        if (id.isEmpty()) {
            throw new IllegalArgumentException("a document's id is empty");
        }
        weights = orderedCopy(weights);
        fields = orderedCopy(fields);
        Map<String, List<String>> values = new LinkedHashMap<>(keywords);
        values.replaceAll((field, list) -> List.copyOf(list));
        keywords = Collections.unmodifiableMap(values);
        for (Map.Entry<String, Float> entry : weights.entrySet()) {
            Float weight = entry.getValue();
            if (weight == null || !(weight >= 0 && weight <= 1)) {
                throw new IllegalArgumentException("document '" + id + "' gives the term '" + entry.getKey()
                        + "' the weight " + weight + ", but weights run from 0 to 1");
            }
        }
    }

    /** Returns a document that brings its own weights. A weight of 0 is absence. */
    public static Document weighted(String id, Map<String, Float> weights) {
        return new Document(id, weights, Map.of(), Map.of());
    }

    /** Returns a document with the given text for each field name. */
    public static Document text(String id, Map<String, String> fields) {
        return new Document(id, Map.of(), fields, Map.of());
    }

    /** Returns this document with the given values in a keyword field. */
    public Document withKeywords(String field, String... values) {
        Map<String, List<String>> more = new LinkedHashMap<>(keywords);
        more.put(field, List.of(values));
        return new Document(id, weights, fields, more);
    }

    private static <V> Map<String, V> orderedCopy(Map<String, V> map) {
        return map.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(map));
    }
}
