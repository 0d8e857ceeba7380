package dev.pnorm.lucene;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.lucene.index.Term;
import org.apache.lucene.queries.intervals.Intervals;
import org.apache.lucene.queries.intervals.IntervalsSource;

/** What a leaf of a query looks for in one field, after analysis. */
sealed interface Pattern {
    /** One indexed term. */
    record Word(Term term) implements Pattern {}

    /** The terms that begin with these bytes. It becomes an {@link AnyOf} once there is an index to look in. */
    record Prefix(Term start) implements Pattern {}

    /** The place of a stop word in a phrase. */
    record Gap() implements Pattern {}

    /** Alternatives that act as one term: synonyms, a prefix's words, an OR beside NEAR. */
    record AnyOf(List<Pattern> parts) implements Pattern {}

    /** Two or more parts side by side, with no gap at either end. */
    record Sequence(List<Pattern> parts) implements Pattern {}

    /** Two parts at most {@code distance} words apart, in either order. */
    record Near(List<Pattern> parts, int distance) implements Pattern {}

    /** Returns the patterns directly inside this one. */
    default List<Pattern> parts() {
        return List.of();
    }

    /** Returns the alternatives as one pattern, or a gap if they all are. */
    static Pattern anyOf(List<Pattern> alternatives) {
        List<Pattern> distinct = alternatives.stream()
                .filter(pattern -> !(pattern instanceof Gap))
                .flatMap(pattern -> pattern.alternatives().stream())
                .distinct()
                .toList();
        return switch (distinct.size()) {
            case 0 -> new Gap();
            case 1 -> distinct.getFirst();
            default -> new AnyOf(distinct);
        };
    }

    /** Returns the parts side by side as one pattern, or a gap if they all are. */
    static Pattern sequence(List<Pattern> parts) {
        int from = 0;
        int to = parts.size();
        while (from < to && parts.get(from) instanceof Gap) {
            from++;
        }
        while (from < to && parts.get(to - 1) instanceof Gap) {
            to--;
        }
        return switch (to - from) {
            case 0 -> new Gap();
            case 1 -> parts.get(from);
            default -> new Sequence(List.copyOf(parts.subList(from, to)));
        };
    }

    /** Returns the patterns of which any one makes this one occur. */
    default List<Pattern> alternatives() {
        return this instanceof AnyOf ? parts() : List.of(this);
    }

    /** Returns the words and prefixes at any depth. */
    default Stream<Pattern> terms() {
        return this instanceof Word || this instanceof Prefix
                ? Stream.of(this)
                : parts().stream().flatMap(Pattern::terms);
    }

    /** Returns the source of the places where this pattern, which has no prefix left, occurs. */
    default IntervalsSource intervals() {
        return switch (this) {
            case Word word -> Intervals.term(word.term().bytes());
            case AnyOf any when any.parts().isEmpty() -> Intervals.noIntervals("no word has the prefix");
            case AnyOf any -> {
                // Lucene multiplies alternatives out, which matters only if their lengths differ.
                boolean multiplyOut = !any.parts().stream().allMatch(Word.class::isInstance);
                yield Intervals.or(
                        multiplyOut,
                        any.parts().stream().map(Pattern::intervals).toList());
            }
            case Sequence sequence -> phrase(sequence.parts());
            case Near near -> {
                IntervalsSource left = near.parts().getFirst().intervals();
                IntervalsSource right = near.parts().getLast().intervals();
                yield Intervals.maxgaps(near.distance() - 1, Intervals.unorderedNoOverlaps(left, right));
            }
            case Prefix prefix -> throw new IllegalStateException("not expanded: " + prefix);
            case Gap gap -> throw new IllegalStateException("outside a phrase: " + gap);
        };
    }

    private static IntervalsSource phrase(List<Pattern> parts) {
        List<IntervalsSource> sources = new ArrayList<>();
        int gaps = 0;
        for (Pattern part : parts) {
            if (part instanceof Gap) {
                gaps++;
            } else {
                sources.add(gaps == 0 ? part.intervals() : Intervals.extend(part.intervals(), gaps, 0));
                gaps = 0;
            }
        }
        return Intervals.phrase(sources.toArray(IntervalsSource[]::new));
    }
}
