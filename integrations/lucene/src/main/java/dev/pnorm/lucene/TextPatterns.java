package dev.pnorm.lucene;

import dev.pnorm.Query;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionLengthAttribute;
import org.apache.lucene.analysis.tokenattributes.TermToBytesRefAttribute;
import org.apache.lucene.index.Term;

/** Turns a query's leaves into patterns with a text field's own analyzer, stop words and synonyms included. */
final class TextPatterns {
    private final SearchField.Text field;
    private final TermBudget budget;

    TextPatterns(SearchField.Text field, TermBudget budget) {
        this.field = field;
        this.budget = budget;
    }

    /** Returns the pattern of a leaf, which is a gap if analysis leaves nothing of it. */
    Pattern of(Query leaf) {
        return switch (leaf) {
            case Query.Near near -> {
                List<Pattern> sides = List.of(of(near.left()), of(near.right()));
                // A stop word leaves NEAR as it leaves any operator.
                yield sides.contains(new Pattern.Gap())
                        ? Pattern.anyOf(sides)
                        : new Pattern.Near(sides, near.distance());
            }
            case Query.Or or ->
                Pattern.anyOf(or.operands().stream().map(this::of).toList());
            default -> Pattern.sequence(places(leaf));
        };
    }

    /** Returns what stands in each place of a term, prefix or phrase. */
    private List<Pattern> places(Query query) {
        return switch (query) {
            case Query.Term term -> words(term.text());
            case Query.Prefix prefix -> wordsThenPrefix(prefix.text());
            case Query.Phrase phrase ->
                phrase.parts().stream().flatMap(part -> places(part).stream()).toList();
            default -> throw new IllegalArgumentException("not a leaf: " + query);
        };
    }

    private List<Pattern> wordsThenPrefix(String text) {
        int cut = lastWordStart(text);
        String last = text.substring(cut);
        List<Pattern> places = new ArrayList<>(words(text.substring(0, cut)));
        if (!last.isEmpty()) {
            // The index holds stems, which may be shorter than the prefix, so the word's own stem counts too.
            Term start = new Term(field.name(), field.analyzer().normalize(field.name(), last));
            budget.spend(1, last);
            places.add(Pattern.anyOf(List.of(new Pattern.Prefix(start), Pattern.sequence(words(last)))));
        }
        return places;
    }

    private int lastWordStart(String text) {
        Tokens tokens = tokenize(text, new TermBudget());
        if (tokens.lastEnd == text.length()) {
            return tokens.lastStart;
        }
        // Analysis dropped the last word, as it does the stop word in "an*", or a mark after it, as in "c++*".
        int start = text.length();
        while (start > tokens.lastEnd && Character.isLetterOrDigit(text.charAt(start - 1))) {
            start--;
        }
        return start < text.length() ? start : tokens.lastStart;
    }

    private List<Pattern> words(String text) {
        Tokens tokens = tokenize(text, budget);
        List<List<Pattern>> paths = new ArrayList<>();
        walk(tokens, 0, new ArrayList<>(), paths, text);
        return paths.size() == 1
                ? paths.getFirst()
                : List.of(Pattern.anyOf(paths.stream().map(Pattern::sequence).toList()));
    }

    /** Finds the ways through a token graph. There are several only where a synonym has a different length. */
    private void walk(Tokens tokens, int from, List<Pattern> path, List<List<Pattern>> paths, String text) {
        int position = from;
        while (true) {
            Map.Entry<Integer, NavigableMap<Integer, List<Pattern>>> next = tokens.edges.ceilingEntry(position);
            int start = next == null ? Math.max(position, tokens.positions) : next.getKey();
            path.addAll(Collections.nCopies(start - position, new Pattern.Gap()));
            if (next == null) {
                paths.add(path);
                return;
            }
            Map.Entry<Integer, List<Pattern>> shortest = next.getValue().firstEntry();
            next.getValue().tailMap(shortest.getKey(), false).forEach((end, terms) -> {
                List<Pattern> branch = new ArrayList<>(path);
                branch.add(Pattern.anyOf(terms));
                budget.spend(branch.size(), text);
                walk(tokens, end, branch, paths, text);
            });
            path.add(Pattern.anyOf(shortest.getValue()));
            position = shortest.getKey();
        }
    }

    private Tokens tokenize(String text, TermBudget terms) {
        Tokens tokens = new Tokens();
        try (TokenStream stream = field.analyzer().tokenStream(field.name(), text)) {
            TermToBytesRefAttribute bytes = stream.getAttribute(TermToBytesRefAttribute.class);
            PositionIncrementAttribute increment = stream.addAttribute(PositionIncrementAttribute.class);
            PositionLengthAttribute length = stream.addAttribute(PositionLengthAttribute.class);
            OffsetAttribute offsets = stream.addAttribute(OffsetAttribute.class);
            stream.reset();
            while (stream.incrementToken()) {
                Term term = new Term(field.name(), bytes.getBytesRef());
                terms.spend(1, term.text());
                tokens.positions += increment.getPositionIncrement();
                int start = Math.max(0, tokens.positions - 1);
                tokens.edges
                        .computeIfAbsent(start, key -> new TreeMap<>())
                        .computeIfAbsent(start + length.getPositionLength(), key -> new ArrayList<>())
                        .add(new Pattern.Word(term));
                tokens.lastStart = offsets.startOffset();
                tokens.lastEnd = offsets.endOffset();
            }
            stream.end();
            tokens.positions += increment.getPositionIncrement();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return tokens;
    }

    private static final class Tokens {
        /** The terms by the position where they start, then by that where they end. */
        final NavigableMap<Integer, NavigableMap<Integer, List<Pattern>>> edges = new TreeMap<>();

        /** The number of positions, stop words included. */
        int positions;

        /** Where the last token stands in the text. */
        int lastStart;

        int lastEnd;
    }
}
