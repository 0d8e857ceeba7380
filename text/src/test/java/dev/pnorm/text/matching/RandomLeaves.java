package dev.pnorm.text.matching;

import dev.pnorm.Query;
import java.util.List;
import java.util.Random;

/** Draws leaves from the words of passages, so that most of them match something. */
final class RandomLeaves {
    private final Random random;
    private final List<List<String>> passages;
    private final int shortestPrefix;
    private List<String> passage;
    private int at;

    RandomLeaves(Random random, List<List<String>> passages, int shortestPrefix) {
        this.random = random;
        this.passages = passages.stream().filter(words -> !words.isEmpty()).toList();
        this.shortestPrefix = shortestPrefix;
    }

    /** Returns a word, prefix or phrase of at most so many words. */
    Query phrase(int longest) {
        passage = passages.get(random.nextInt(passages.size()));
        at = random.nextInt(passage.size());
        return nextPhrase(longest);
    }

    Query near(int longest) {
        Query one = orMore(phrase(longest), longest);
        at += random.nextInt(8) - 2;
        Query other = orMore(nextPhrase(longest), longest);
        int distance = random.nextInt(20) == 0 ? Integer.MAX_VALUE : 1 + random.nextInt(5);
        return random.nextBoolean() ? Query.near(one, other, distance) : Query.near(other, one, distance);
    }

    private Query orMore(Query first, int longest) {
        return random.nextInt(3) > 0
                ? first
                : Query.or(first, new RandomLeaves(random, passages, shortestPrefix).phrase(longest));
    }

    private Query nextPhrase(int longest) {
        Query[] parts = new Query[1 + random.nextInt(longest)];
        for (int i = 0; i < parts.length; i++) {
            String word = passage.get(Math.floorMod(at++, passage.size()));
            int cut = 1 + random.nextInt(word.length());
            boolean starred =
                    random.nextInt(3) == 0 && cut >= shortestPrefix && Character.isLetter(word.charAt(cut - 1));
            parts[i] = starred ? Query.prefix(word.substring(0, cut)) : Query.term(word);
        }
        return Query.phrase(parts);
    }
}
