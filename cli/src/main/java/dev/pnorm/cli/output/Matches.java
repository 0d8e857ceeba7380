package dev.pnorm.cli.output;

import dev.pnorm.Query;
import dev.pnorm.spi.Analysis;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds where a text has the words, prefixes and phrases that a query wants. It serves display, never ranking. */
final class Matches {
    private final Analysis analysis;
    private final Map<String, String> terms = new HashMap<>();
    private final List<Wanted> wanted = new ArrayList<>();

    /** The chars from {@code start} up to {@code end} match the query's leaf of that number. */
    record Span(int start, int end, int leaf) {}

    private record Word(String text, @Nullable String term, int start, int end) {}

    private record Step(Word word, boolean prefix) {
        boolean matches(Word found) {
            boolean sameTerm = word.term() != null && word.term().equals(found.term());
            return sameTerm || (prefix ? found.text().startsWith(word.text()) : word.term() == null);
        }
    }

    private record Wanted(@Nullable String field, List<Step> steps) {}

    Matches(Query query, Analysis analysis) {
        this.analysis = analysis;
        collect(query, null, false);
    }

    private void collect(Query query, @Nullable String field, boolean negated) {
        if (query instanceof Query.Filtered filtered) {
            collect(filtered.query(), field, negated);
        } else if (query instanceof Query.Not not) {
            collect(not.operand(), field, !negated);
        } else if (query instanceof Query.Field inner) {
            collect(inner.query(), inner.name(), negated);
        } else if (query instanceof Query.Term || query instanceof Query.Prefix || query instanceof Query.Phrase) {
            List<Step> steps = steps(query);
            if (!negated
                    && steps.stream()
                            .anyMatch(step -> step.prefix() || step.word().term() != null)) {
                wanted.add(new Wanted(field, steps));
            }
        } else {
            query.mapOperands(operand -> {
                collect(operand, field, negated);
                return operand;
            });
        }
    }

    private List<Step> steps(Query leaf) {
        if (leaf instanceof Query.Phrase phrase) {
            return phrase.parts().stream().flatMap(part -> steps(part).stream()).toList();
        }
        List<Word> words = words(leaf instanceof Query.Prefix prefix ? prefix.text() : ((Query.Term) leaf).text());
        List<Step> steps = new ArrayList<>();
        for (Word word : words) {
            steps.add(new Step(word, leaf instanceof Query.Prefix && steps.size() == words.size() - 1));
        }
        return steps;
    }

    /** Returns the matches in a field's text, in order. Of those that begin at one word, the longest is kept. */
    List<Span> in(String field, String text) {
        List<Word> words = words(text);
        List<Span> spans = new ArrayList<>();
        for (int at = 0; at < words.size(); ) {
            int length = 0;
            int found = 0;
            for (int leaf = 0; leaf < wanted.size(); leaf++) {
                Wanted candidate = wanted.get(leaf);
                if (candidate.steps().size() > length
                        && Objects.requireNonNullElse(candidate.field(), field).equalsIgnoreCase(field)
                        && matches(candidate.steps(), words, at)) {
                    length = candidate.steps().size();
                    found = leaf;
                }
            }
            if (length > 0) {
                spans.add(new Span(
                        words.get(at).start(), words.get(at + length - 1).end(), found));
            }
            at += Math.max(length, 1);
        }
        return spans;
    }

    private static boolean matches(List<Step> steps, List<Word> words, int at) {
        for (int i = 0; i < steps.size(); i++) {
            if (at + i == words.size() || !steps.get(i).matches(words.get(at + i))) {
                return false;
            }
        }
        return true;
    }

    private List<Word> words(String text) {
        List<Word> words = new ArrayList<>();
        analysis.split(text, (buffer, length, start, end) -> {
            String word = new String(buffer, 0, length);
            words.add(new Word(word, terms.computeIfAbsent(word, analysis::term), start, end));
        });
        return words;
    }
}
