package dev.pnorm.match;

import org.jspecify.annotations.Nullable;

/**
 * One place in a phrase. It takes the words that have the term, and those that begin with the prefix. With neither it is
 * the gap that a stop word leaves, and takes any word.
 */
public record Part(@Nullable String term, @Nullable String prefix) {
    public boolean isGap() {
        return term == null && prefix == null;
    }
}
