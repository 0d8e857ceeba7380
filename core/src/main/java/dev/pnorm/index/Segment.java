package dev.pnorm.index;

/**
 * An immutable run of documents, numbered from 0 in the order added.
 *
 * @param keywords keyed by {@link Schema#keywordKey}
 */
public record Segment(StringTable ids, Dictionary terms, Dictionary keywords, StoredFields stored, Wording wording) {
    /** A search's scratch space grows with the largest segment, and at this size still fits a core's own cache. */
    public static final int MAX_DOCUMENTS = 1 << 21;

    public int size() {
        return ids.size();
    }
}
