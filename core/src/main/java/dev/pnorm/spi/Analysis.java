package dev.pnorm.spi;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns text into terms, in two steps: text into words, and a word into its term. They are apart because prefixes match
 * words, and so that an index stems each distinct word once. Implementations are safe for concurrent use.
 */
public interface Analysis {
    /** Returns the name that a saved index records, and that a {@link Provider} finds this analysis by. */
    String name();

    /** Passes each word of the text to the sink, in order, with case and accents folded and nothing else changed. */
    void split(String text, WordSink sink);

    /** Returns the term for a word from {@link #split}, or null if it is a stop word. */
    @Nullable
    String term(String word);

    /** Receives words. */
    @FunctionalInterface
    interface WordSink {
        /**
         * Takes the word in the first {@code length} chars of a buffer that is reused afterwards. It stood in the text
         * from {@code start} up to {@code end}.
         */
        void word(char[] buffer, int length, int start, int end);
    }

    /** A service that supplies the analysis that a saved index names. */
    interface Provider {
        /** Returns the analysis of that name, if this provider has it. */
        Optional<Analysis> named(String name);
    }
}
