package dev.pnorm.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.agrona.collections.IntArrayList;

/** Numbers words in the order met, until they are sorted into a {@link Vocabulary}. */
final class VocabularyBuffer {
    private final StringTable words = new StringTable();
    private final IntArrayList termOfWord = new IntArrayList(16, Integer.MIN_VALUE);
    private final byte[] ascii = new byte[64];

    /** Returns a word's number. Only if it is new is {@code toTerm} asked for its term. */
    int add(char[] buffer, int length, ToIntFunction<String> toTerm) {
        // Nearly every word is short and ASCII, and then needs no object.
        int allBits = length <= ascii.length ? 0 : Character.MAX_VALUE;
        for (int i = 0; i < Math.min(length, ascii.length); i++) {
            allBits |= buffer[i];
            ascii[i] = (byte) buffer[i];
        }
        byte[] utf8 = allBits < 0x80 ? ascii : new String(buffer, 0, length).getBytes(UTF_8);
        int word = words.add(utf8, 0, allBits < 0x80 ? length : utf8.length);
        if (word == termOfWord.size()) {
            termOfWord.addInt(toTerm.applyAsInt(words.get(word)));
        }
        return word;
    }

    /** Returns the number of a word whose term is known. */
    int add(String word, int term) {
        return add(word.toCharArray(), word.length(), same -> term);
    }

    int termOf(int word) {
        return termOfWord.getInt(word);
    }

    long bytes() {
        return words.byteLength();
    }

    /** Returns all the words, sorted. */
    int[] all() {
        return sorted(IntStream.range(0, words.size()));
    }

    /** Returns, sorted, the fewest words that give each term the same {@linkplain Vocabulary#spelling spelling}. */
    int[] spellings(StringTable terms) {
        int[] plainest = new int[terms.size()];
        Arrays.fill(plainest, Vocabulary.NONE);
        for (int word = 0; word < words.size(); word++) {
            int term = termOf(word);
            if (term != Vocabulary.NONE
                    && (plainest[term] == Vocabulary.NONE
                            || Vocabulary.PLAINEST.compare(words.get(word), words.get(plainest[term])) < 0)) {
                plainest[term] = word;
            }
        }
        return sorted(Arrays.stream(plainest)
                .filter(word -> word != Vocabulary.NONE && !words.get(word).equals(terms.get(termOf(word)))));
    }

    /** Returns the vocabulary of some sorted words. */
    Vocabulary finish(int[] sorted, int terms) {
        StringTable table = new StringTable();
        int[] sortedTerms = new int[sorted.length];
        for (int word : sorted) {
            sortedTerms[table.add(words, word)] = termOf(word);
        }
        return new Vocabulary(table.trim(), sortedTerms, terms);
    }

    private int[] sorted(IntStream kept) {
        return kept.boxed().sorted(words::compare).mapToInt(Integer::intValue).toArray();
    }
}
