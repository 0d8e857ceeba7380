package dev.pnorm.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A segment's words as they were written, but for case and accents, and the term of each. Words are numbered in sorted
 * order, so those that share a prefix are a range. The words of one term are its <i>forms</i>.
 */
public final class Vocabulary {
    /** The term of a stop word, and what follows a term's last form. */
    public static final int NONE = -1;

    /** Of a term's forms, the first in this order stands for it. */
    static final Comparator<String> PLAINEST =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    final StringTable words;
    private final int[] termOfWord;
    private final int[] firstForms;
    private final int[] nextForms;

    Vocabulary(StringTable words, int[] termOfWord, int terms) {
        this.words = words;
        this.termOfWord = termOfWord;
        firstForms = new int[terms];
        nextForms = new int[termOfWord.length];
        Arrays.fill(firstForms, NONE);
        for (int word = termOfWord.length - 1; word >= 0; word--) {
            if (termOfWord[word] != NONE) {
                nextForms[word] = firstForms[termOfWord[word]];
                firstForms[termOfWord[word]] = word;
            }
        }
    }

    public int size() {
        return termOfWord.length;
    }

    public int termOf(int word) {
        return termOfWord[word];
    }

    /** Returns a term's lowest form, or {@link #NONE}. */
    public int firstForm(int term) {
        return firstForms[term];
    }

    /** Returns the next higher form of a word's term, or {@link #NONE}. */
    public int nextForm(int word) {
        return nextForms[word];
    }

    /** Returns the first word that begins with a prefix, or where it would be. */
    public int startOf(String prefix) {
        byte[] key = prefix.getBytes(UTF_8);
        return first(0, size(), word -> words.compare(word, key) >= 0);
    }

    /** Returns the word after the last that begins with a prefix, given its {@link #startOf}, which is seldom far. */
    public int endOf(String prefix, int start) {
        byte[] key = prefix.getBytes(UTF_8);
        int span = 16;
        while (span < size() - start && words.startsWith(start + span, key)) {
            span *= 2;
        }
        return first(start, Math.min(start + span, size()), word -> !words.startsWith(word, key));
    }

    /** Returns the plainest form of a term. One that has no form here is its own. */
    String spelling(int term, StringTable terms) {
        String plainest = null;
        for (int word = firstForm(term); word != NONE; word = nextForm(word)) {
            plainest = plainer(plainest, words.get(word));
        }
        return plainest == null ? terms.get(term) : plainest;
    }

    static String plainer(@Nullable String one, String other) {
        return one == null || PLAINEST.compare(other, one) < 0 ? other : one;
    }

    private static int first(int from, int to, IntPredicate isFarEnough) {
        int low = from;
        for (int high = to; low < high; ) {
            int middle = (low + high) >>> 1;
            if (isFarEnough.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
