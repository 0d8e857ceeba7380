package dev.pnorm;

/**
 * A document that a search found.
 *
 * @param id the document's id
 * @param document its number in the index that was searched
 * @param score its score, from 0 to 1
 * @param strict whether it satisfies the query read as ordinary Boolean logic
 */
public record Hit(String id, int document, float score, boolean strict) {}
