package dev.pnorm.text.io;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The columns that the user chose, by field name.
 *
 * @param id the id's column, or null for one with a usual name
 * @param text the text columns, or none for all that have no other use
 * @param weights whether a table's other columns are terms
 */
record Columns(@Nullable String id, List<String> text, List<String> keywords, boolean weights) {
    static final Columns UNCHOSEN = new Columns(null, List.of(), List.of(), false);

    private static final Set<String> USUAL_IDS = Set.of("id", "docid", "doc_id", "document_id", "docno");
    private static final Set<String> USUAL_TEXT = Set.of("title", "text", "abstract", "body", "content", "contents");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

    /** Returns a heading as a query can name it: "Source Title " becomes {@code source_title}. */
    static String fieldName(String heading) {
        String words = BETWEEN_WORDS.matcher(heading).replaceAll(" ").strip();
        return words.toLowerCase(Locale.ROOT).replace(' ', '_');
    }

    /** Returns the one of a record's fields that holds its id, if any does. */
    @Nullable
    String idAmong(Set<String> fields) {
        if (id != null || fields.contains("id")) {
            return id != null ? id : "id";
        }
        return fields.stream().filter(USUAL_IDS::contains).findFirst().orElse(null);
    }

    boolean isText(String field) {
        return text.isEmpty() ? !keywords.contains(field) : text.contains(field);
    }

    /** Tells whether a column of this name would hold text, even in a table of weights. */
    boolean isKnownText(String field) {
        return USUAL_TEXT.contains(field) || text.contains(field) || keywords.contains(field);
    }

    /** Tells whether a cell with this name marks its row as the header. */
    boolean isKnown(String field) {
        return isKnownText(field) || USUAL_IDS.contains(field) || field.equals(id);
    }

    void requireAmong(Set<String> fields, String place) {
        Set<String> missing = new LinkedHashSet<>(text);
        missing.addAll(keywords);
        if (id != null) {
            missing.add(id);
        }
        missing.removeAll(fields);
        if (!missing.isEmpty()) {
            throw new InputException(
                    place,
                    "no column is named " + String.join(" or ", missing) + "; there are " + String.join(", ", fields));
        }
    }
}
