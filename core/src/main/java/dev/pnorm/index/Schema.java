package dev.pnorm.index;

import dev.pnorm.Document;
import dev.pnorm.Weighting;
import dev.pnorm.spi.Analysis;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An index's settings and the fields that it knows. Fields are only ever appended, so a field's index is its number in
 * every segment.
 *
 * @param analysis null for weighted documents
 * @param storedFields those of the text fields whose text is kept
 * @param store chooses whether a text field that is not known yet will be stored; it is not saved
 */
public record Schema(
        @Nullable Analysis analysis,
        Weighting weighting,
        boolean positions,
        List<String> textFields,
        Set<String> storedFields,
        List<String> keywordFields,
        Predicate<String> store) {

    /** The most fields of both kinds together. */
    public static final int MAX_FIELDS = 1024;

    /** Returns a schema with no fields, which stores none. */
    public static Schema of(@Nullable Analysis analysis, Weighting weighting, boolean positions) {
        return new Schema(
                analysis, weighting, positions && analysis != null, List.of(), Set.of(), List.of(), field -> false);
    }

    /** Returns a schema that indexes text differently. */
    public Schema indexing(Weighting weighting, boolean positions) {
        return new Schema(
                analysis, weighting, positions && analysis != null, textFields, storedFields, keywordFields, store);
    }

    /** Returns a schema that chooses differently among the text fields to come. */
    public Schema storing(Predicate<String> fields) {
        return new Schema(analysis, weighting, positions, textFields, storedFields, keywordFields, fields);
    }

    /** Returns the key under which a segment holds a keyword. */
    public String keywordKey(String field, String value) {
        return keywordFields.indexOf(field) + ":" + value;
    }

    /** Returns a schema that knows these fields too. */
    public Schema with(Collection<String> text, Collection<String> keyword) {
        if (textFields.containsAll(text) && keywordFields.containsAll(keyword)) {
            return this;
        }
        List<String> allText = union(textFields, text);
        List<String> allKeyword = union(keywordFields, keyword);
        if (allText.size() + allKeyword.size() > MAX_FIELDS) {
            throw new IllegalArgumentException("an index has at most " + MAX_FIELDS + " fields");
        }
        if (!Stream.concat(text.stream(), keyword.stream()).allMatch(StringTable::isWellFormed)) {
            throw new IllegalArgumentException("a field's name has half of a surrogate pair");
        }
        for (String field : allKeyword) {
            if (allText.contains(field)) {
                throw new IllegalArgumentException("the field '" + field + "' cannot hold both text and keywords");
            }
        }
        Set<String> stored = allText.stream()
                .filter(field -> textFields.contains(field) ? storedFields.contains(field) : store.test(field))
                .collect(Collectors.toUnmodifiableSet());
        return new Schema(analysis, weighting, positions, allText, stored, allKeyword, store);
    }

    /** Returns the schema with a document's fields, or refuses a document that this index cannot hold. */
    Schema admit(Document document) {
        Schema wider = with(document.fields().keySet(), document.keywords().keySet());
        wider.check(document);
        return wider;
    }

    private void check(Document document) {
        if (analysis != null && !document.weights().isEmpty()) {
            throw refusal(document, "brings weights, but this index holds text documents");
        }
        if (analysis == null
                && document.weights().isEmpty()
                && !storedFields.containsAll(document.fields().keySet())) {
            throw refusal(document, "brings text, but this index holds weighted documents");
        }
        checkWellFormed(document, List.of(document.id()));
        checkWellFormed(document, document.weights().keySet());
        document.keywords().values().forEach(values -> checkWellFormed(document, values));
    }

    private static void checkWellFormed(Document document, Collection<String> keys) {
        for (String key : keys) {
            if (!StringTable.isWellFormed(key)) {
                throw refusal(document, "has half of a surrogate pair in '" + key + "'");
            }
        }
    }

    private static IllegalArgumentException refusal(Document document, String cause) {
        return new IllegalArgumentException("document '" + document.id() + "' " + cause);
    }

    private static List<String> union(List<String> known, Collection<String> more) {
        return Stream.concat(known.stream(), more.stream()).distinct().toList();
    }
}
