package dev.pnorm.match;

import dev.pnorm.column.Column;
import dev.pnorm.index.Positions;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/**
 * Finds two sides, each a choice of phrases, that stand in one passage at most a distance apart and do not overlap. In
 * each passage it counts the places of either side that have a partner, and takes the smaller number. So the order of
 * the sides makes no difference, and a NEAR is never more frequent than a side.
 */
public final class Near {
    /** Going to a place in the text takes about as long as sifting this many places, and each word read as one more. */
    private static final int PLACES_PER_JUMP = 12;

    private final Scope scope;
    private final Positions positions;
    private final int distance;

    private Near(Scope scope, int distance) {
        this.scope = scope;
        positions = scope.positions;
        // No passage is longer, and so sums of offsets and distances stay within an int.
        this.distance = Math.min(distance, positions.size());
    }

    /** Returns the column of a NEAR. A side that stop words left empty leaves the other to stand alone. */
    public static Column column(List<List<Part>> left, List<List<Part>> right, int distance, Scope scope) {
        List<Phrase> one = left.stream().map(parts -> new Phrase(parts, scope)).toList();
        List<Phrase> other =
                right.stream().map(parts -> new Phrase(parts, scope)).toList();
        if (one.isEmpty() || other.isEmpty()) {
            Ints starts = new Ints();
            (one.isEmpty() ? other : one).forEach(phrase -> phrase.addStarts(starts));
            return scope.weigh(starts.sortDistinct(scope.pacer));
        }
        Near near = new Near(scope, distance);
        return scope.weigh(cost(one) <= cost(other) ? near.matches(one, other) : near.matches(other, one));
    }

    private static long cost(List<Phrase> side) {
        return side.stream().mapToLong(Phrase::cost).sum();
    }

    /** Returns an offset for each match. */
    private Ints matches(List<Phrase> rare, List<Phrase> common) {
        Map<Integer, Ints> rareStarts = startsByLength(rare, Phrase::addStarts);
        Map<Integer, Ints> commonStarts;
        int reach = distance + Math.max(longest(rare), longest(common)) - 1;
        if (size(rareStarts) * (PLACES_PER_JUMP + 2.0 * reach) * common.size() < cost(common)) {
            rareStarts.values().forEach(starts -> starts.sortDistinct(scope.pacer));
            commonStarts = startsByLength(
                    common,
                    (phrase, own) -> rareStarts.forEach((length, centres) -> phrase.addStartsAround(
                            centres, distance + phrase.length() - 1, distance + length - 1, own)));
            commonStarts.values().forEach(starts -> starts.sortDistinct(scope.pacer));
        } else {
            commonStarts = startsByLength(common, Phrase::addStarts);
            sift(commonStarts, rareStarts, reach);
            sift(rareStarts, commonStarts, reach);
        }
        return fewerInEachPassage(partnered(rareStarts, commonStarts), partnered(commonStarts, rareStarts));
    }

    private static int longest(List<Phrase> side) {
        return side.stream().mapToInt(Phrase::length).max().orElseThrow();
    }

    /** Drops most of a side's starts that have no partner, and sorts the rest. */
    private void sift(Map<Integer, Ints> side, Map<Integer, Ints> partners, int reach) {
        Sieve sieve = new Sieve(partners.values(), reach, scope.pacer);
        for (Ints starts : side.values()) {
            sieve.sift(starts);
            starts.sortDistinct(scope.pacer);
        }
    }

    private static long size(Map<Integer, Ints> starts) {
        return starts.values().stream().mapToLong(own -> own.size).sum();
    }

    /** Returns the starts that a finder appends for the phrases of a side. */
    private Map<Integer, Ints> startsByLength(List<Phrase> side, BiConsumer<Phrase, Ints> finder) {
        Map<Integer, Ints> starts = new TreeMap<>();
        for (Phrase phrase : side) {
            Ints own = starts.computeIfAbsent(phrase.length(), length -> new Ints());
            finder.accept(phrase, own);
            if (own.size > positions.size()) {
                own.sortDistinct(scope.pacer); // Choices that overlap would otherwise pile up without bound.
            }
        }
        return starts;
    }

    /** Returns the starts of one side that have a partner on the other, in order. */
    private Ints partnered(Map<Integer, Ints> side, Map<Integer, Ints> partners) {
        Ints found = new Ints();
        side.forEach((length, starts) -> partners.forEach(
                (partnerLength, partnerStarts) -> addPartnered(starts, length, partnerStarts, partnerLength, found)));
        return side.size() == 1 && partners.size() == 1 ? found : found.sortDistinct(scope.pacer);
    }

    private void addPartnered(Ints starts, int length, Ints partners, int partnerLength, Ints found) {
        int[] others = partners.values;
        int[] passages = scope.passages(starts);
        int ended = 0; // The partners that end before the current start,
        int begun = 0; // and those that begin before its end.
        for (int i = 0; i < starts.size; i++) {
            int start = starts.values[i];
            int passed = begun;
            while (ended < partners.size && others[ended] + partnerLength <= start) {
                ended++;
            }
            begun = Math.max(begun, ended);
            while (begun < partners.size && others[begun] < start + length) {
                begun++;
            }
            if ((ended > 0 && isNear(others[ended - 1] + partnerLength - 1, start, passages[i]))
                    || (begun < partners.size && isNear(others[begun], start + length - 1, passages[i]))) {
                found.add(start);
            }
            scope.pacer.spend(1 + begun - passed);
        }
    }

    private boolean isNear(int partner, int own, int passage) {
        return Math.abs(partner - own) <= distance && positions.passageAt(partner) == passage;
    }

    /** Pairs off the offsets of two sides within each passage, and returns one of each pair. */
    private Ints fewerInEachPassage(Ints one, Ints other) {
        Ints paired = new Ints();
        int[] onePassages = scope.passages(one);
        int[] otherPassages = scope.passages(other);
        for (int i = 0, j = 0; i < one.size && j < other.size; ) {
            int order = onePassages[i] - otherPassages[j];
            if (order == 0) {
                paired.add(one.values[i]);
            }
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
            scope.pacer.spend(1);
        }
        return paired;
    }
}
