package dev.pnorm.match;

import dev.pnorm.column.Column;
import dev.pnorm.index.Occurrences;
import dev.pnorm.index.Positions;
import java.util.Arrays;
import java.util.List;

/** Finds parts side by side: it takes the places of the rarest, and reads the words around them. */
public final class Phrase {
    /** The text around this many places stays in the cache from one part to the next. */
    private static final int BATCH = 512;

    private static final int PREFETCHED = 128;

    private final Scope scope;
    private final WordSet[] sets;
    /** The indexes of the parts, the rarest first. */
    private final int[] order;

    private final int cost;

    @SuppressWarnings("UnusedVariable") // It keeps the compiler from dropping reads that only fill the cache.
    private int prefetched;

    Phrase(List<Part> parts, Scope scope) {
        this.scope = scope;
        sets = new WordSet[parts.size()];
        long[] keys = new long[sets.length];
        for (int i = 0; i < sets.length; i++) {
            sets[i] = new WordSet(parts.get(i), scope.segment);
            long count = parts.get(i).isGap() ? Integer.MAX_VALUE : count(sets[i]);
            keys[i] = count << Integer.SIZE | i;
        }
        Arrays.sort(keys);
        order = new int[keys.length];
        Arrays.setAll(order, i -> (int) keys[i]);
        cost = (int) (keys[0] >>> Integer.SIZE);
    }

    /** Returns the column of a phrase that has a part that is no gap. */
    public static Column column(List<Part> parts, Scope scope) {
        Ints starts = new Ints();
        new Phrase(parts, scope).addStarts(starts);
        return scope.weigh(starts);
    }

    int length() {
        return sets.length;
    }

    /** Returns the number of places that {@link #addStarts(Ints)} has to try. */
    int cost() {
        return cost;
    }

    /** Appends the offsets at which the phrase starts, in no order. */
    void addStarts(Ints starts) {
        // A single word needs no second look, and its places go straight to the result.
        Ints places = sets.length == 1 ? starts : new Ints();
        int rarest = order[0];
        int before = rangesOf(rarest - 1);
        int after = rangesOf(rarest + 1);
        sets[rarest].forEach(word -> scope.addOffsets(word, before, after, places));
        if (sets.length > 1) {
            addMatches(places, starts);
        }
    }

    private int rangesOf(int part) {
        return part < 0 || part == sets.length
                ? Occurrences.ANY_RANGE
                : sets[part].ranges(scope.positions.occurrences());
    }

    /** Appends the offsets at which the phrase starts, from {@code before} each of some ascending ones to {@code after}. */
    void addStartsAround(Ints centres, int before, int after, Ints starts) {
        Ints places = sets.length == 1 ? starts : new Ints();
        WordSet set = sets[order[0]];
        Positions positions = scope.positions;
        int offset = scope.from;
        for (int i = 0; i < centres.size; i++) {
            if (i % PREFETCHED == 0) {
                prefetch(centres, i, before, after);
            }
            int place = centres.values[i] + order[0];
            int end = (int) Math.min(place + after + 1L, scope.to);
            for (offset = Math.max(offset, place - before); offset < end; ) {
                for (int stop = scope.pacer.stretch(offset, end); offset < stop; offset++) {
                    if (set.has(positions.wordAt(offset))) {
                        places.add(offset);
                    }
                }
            }
        }
        if (sets.length > 1) {
            addMatches(places, starts);
        }
    }

    /** Reads the text at the ends of the next surroundings, in a loop short enough for the cache misses to overlap. */
    private void prefetch(Ints centres, int from, int before, int after) {
        int read = 0;
        for (int i = from; i < Math.min(centres.size, from + PREFETCHED); i++) {
            read += scope.positions.wordAt(Math.max(scope.from, centres.values[i] - before))
                    + scope.positions.wordAt(Math.min(scope.to - 1, centres.values[i] + after));
        }
        prefetched = read;
    }

    /** Tries the phrase at places where its rarest part stands. */
    private void addMatches(Ints places, Ints starts) {
        int[] batch = new int[Math.min(BATCH, places.size)];
        int[] words = new int[batch.length];
        int lastStart = scope.to - sets.length;
        for (int at = 0; at < places.size; ) {
            int count = 0;
            for (int end = Math.min(places.size, at + BATCH); at < end; at++) {
                int start = places.values[at] - order[0];
                if (start >= scope.from && start <= lastStart) {
                    batch[count++] = start;
                }
            }
            scope.pacer.spend(count);
            for (int i = 1; i < order.length && count > 0; i++) {
                count = keepMatches(order[i], batch, count, words);
            }
            System.arraycopy(batch, 0, starts.reserve(count), starts.size, count);
            starts.size += count;
        }
    }

    private int keepMatches(int part, int[] batch, int count, int[] words) {
        scope.pacer.spend(count);
        // These loads miss the cache. With no branch between them, dozens are under way at once.
        Positions positions = scope.positions;
        for (int i = 0; i < count; i++) {
            words[i] = positions.wordAt(batch[i] + part);
        }
        WordSet set = sets[part];
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (set.has(words[i])) {
                batch[kept++] = batch[i];
            }
        }
        return kept;
    }

    private int count(WordSet set) {
        int[] total = {0};
        set.forEach(word -> total[0] += scope.count(word));
        return total[0];
    }
}
