package dev.pnorm.text.rewrite;

import dev.pnorm.Index;
import dev.pnorm.Query;
import dev.pnorm.spi.Analysis;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Turns prose into a query. No character in the prose is syntax, so no text is refused.
 *
 * <p>The query is an OR of the words, less English function words, and of each two neighbouring words as a phrase if the
 * index has positions. For weighted documents the words are whatever stands between spaces, as exact keys.
 */
public final class PlainText {
    /** The p of the OR unless another is given. */
    public static final double DEFAULT_P = 1.5;

    /** The most words and phrases in the query. Of a longer text, the most frequent are kept. */
    public static final int MAX_TERMS = 1000;

    /** What a phrase counts for, against 1 for a word. */
    private static final double PHRASE_SHARE = 0.75;

    private static final Pattern KEY = Pattern.compile("(?U)\\S+");

    /** Words that frame a question. Many, such as "I" and "what", are rare in documents, so idf cannot discount them. */
    private static final Set<String> FUNCTION_WORDS = Set.of("""
            a an the this that these those some any each every all both either neither no other such
            i me my we us our you your he him his she her it its they them their itself themselves
            what which who whom whose when where why how
            am is are was were be been being have has had having do does did
            can cannot could may might must shall should will would
            i'm i'd i've i'll we're it's what's don't doesn't isn't aren't can't
            about above after against among as at before below between by during for from in into of off on onto
            out over through to under up upon with within without
            and or but nor not if then than so because while whether also only very too more most there here
            """.split("\\s+"));

    private PlainText() {}

    /** Returns the query for a text, at {@link #DEFAULT_P}. */
    public static Query toQuery(String prose, Index index) {
        return toQuery(prose, index, DEFAULT_P);
    }

    /** Returns the query for a text. If the text has no words, the query finds nothing. */
    public static Query toQuery(String prose, Index index, double p) {
        List<Word> words =
                index.analysis().map(analysis -> words(prose, analysis)).orElseGet(() -> keys(prose));
        if (words.isEmpty()) {
            return Query.term(" ");
        }
        boolean onlyFunctionWords = words.stream().allMatch(Word::functionWord);
        boolean phrases = index.hasPositions();
        Map<String, Tally> tallies = new LinkedHashMap<>();
        Word previous = null;
        for (Word word : words) {
            if (word.functionWord && !onlyFunctionWords) {
                previous = null;
                continue;
            }
            tallies.merge(word.term, new Tally(word.text, 1), Tally::plus);
            if (phrases && previous != null && word.joined) {
                Tally phrase = new Tally(previous.text + " " + word.text, PHRASE_SHARE);
                tallies.merge(previous.term + " " + word.term, phrase, Tally::plus);
            }
            previous = word;
        }
        List<Query> operands = tallies.values().stream()
                .sorted(Comparator.comparingDouble(Tally::count).reversed())
                .limit(MAX_TERMS)
                .map(tally -> tally.toQuery(p))
                .toList();
        return Query.or(p, operands);
    }

    private static List<Word> keys(String prose) {
        return KEY.matcher(prose)
                .results()
                .map(key -> new Word(key.group(), key.group(), 0, false, false))
                .toList();
    }

    private static List<Word> words(String prose, Analysis analysis) {
        boolean mixedCase = prose.chars().anyMatch(Character::isLowerCase);
        List<Word> words = new ArrayList<>();
        analysis.split(prose, (buffer, length, start, end) -> {
            String text = new String(buffer, 0, length);
            String term = analysis.term(text);
            if (term != null) {
                boolean joined = !words.isEmpty() && onlySpaces(prose, words.get(words.size() - 1).end, start);
                boolean name = mixedCase && isName(prose.substring(start, end), joined);
                words.add(new Word(text, term, end, joined, FUNCTION_WORDS.contains(text) && !name));
            }
        });
        return words;
    }

    private static boolean onlySpaces(String prose, int from, int to) {
        return from >= to || prose.substring(from, to).chars().allMatch(c -> c == '-' || Character.isWhitespace(c));
    }

    /** Tells "WHO", "IT" and "hepatitis A" from the function words that they spell. */
    private static boolean isName(String written, boolean joined) {
        return written.length() > 1 ? written.chars().allMatch(Character::isUpperCase) : joined && written.equals("A");
    }

    /** A word, which is {@code joined} if no punctuation or stop word parts it from the one before. */
    private record Word(String text, String term, int end, boolean joined, boolean functionWord) {}

    private record Tally(String text, double count) {
        Tally plus(Tally other) {
            return new Tally(text, count + other.count);
        }

        /** An operand of weight n^(1/p) adds as much to an OR as n copies of it would. */
        Query toQuery(double p) {
            double weight = Math.round(100 * StrictMath.pow(count, 1 / p)) / 100.0;
            return weight == 1 ? Query.term(text) : Query.term(text).weight(weight);
        }
    }
}
