package dev.pnorm.text.matching;

import dev.pnorm.Document;
import dev.pnorm.Query;
import dev.pnorm.Weighting;
import dev.pnorm.spi.Analysis;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The manual's rules for leaves, applied to the raw text word by word, in double precision. */
final class NaiveMatcher {
    private record Word(String written, String term) {}

    private record Wanted(Word word, boolean starred) {
        boolean isStopped() {
            return !starred && word.term == null;
        }

        boolean takes(Word other) {
            return isStopped()
                    || (word.term != null && word.term.equals(other.term))
                    || (starred && other.written.startsWith(word.written));
        }
    }

    private record Span(int first, int last) {}

    private final Analysis analysis;
    private final Weighting weighting;
    private final Map<String, Word> analysed = new HashMap<>();
    private final Set<Word> vocabulary = new HashSet<>();
    private final List<Map<String, List<Word>>> documents = new ArrayList<>();
    private final Map<String, Integer> frequencies = new HashMap<>();

    NaiveMatcher(List<Document> texts, Analysis analysis, Weighting weighting) {
        this.analysis = analysis;
        this.weighting = weighting;
        for (Document text : texts) {
            Map<String, List<Word>> fields = new HashMap<>();
            text.fields().forEach((name, value) -> fields.put(name, split(value)));
            fields.values().forEach(vocabulary::addAll);
            documents.add(fields);
            counts(documents.size() - 1, null).keySet().forEach(term -> frequencies.merge(term, 1, Integer::sum));
        }
    }

    /** Returns the documents that satisfy the strict reading of a query that has no stop word. */
    Set<Integer> strictSet(Query query) {
        return strictSet(
                query, null, IntStream.range(0, documents.size()).boxed().toList());
    }

    private Set<Integer> strictSet(Query query, String field, Collection<Integer> among) {
        Set<Integer> set = new HashSet<>(among);
        if (query instanceof Query.And and) {
            and.operands().forEach(operand -> set.retainAll(strictSet(operand, field, set)));
        } else if (query instanceof Query.Or or) {
            Set<Integer> left = new HashSet<>(among);
            or.operands().forEach(operand -> left.removeAll(strictSet(operand, field, left)));
            set.removeAll(left);
        } else if (query instanceof Query.Field inner) {
            return strictSet(inner.query(), inner.name(), among);
        } else {
            List<List<List<Wanted>>> sides = sides(query);
            set.removeIf(document -> count(query, sides, document, field) == 0);
        }
        return set;
    }

    /** Returns each document's weight for a leaf, which may be inside a field. */
    double[] weights(Query query) {
        String field = query instanceof Query.Field named ? named.name() : null;
        Query leaf = query instanceof Query.Field named ? named.query() : query;
        double[] weights = new double[documents.size()];
        List<List<List<Wanted>>> sides = sides(leaf);
        if (sides.isEmpty()) {
            return weights;
        }
        int frequency = sides.stream()
                .mapToInt(side -> side.stream()
                        .mapToInt(phrase -> rarest(phrase, standsAlone(leaf, sides)))
                        .max()
                        .orElseThrow())
                .min()
                .orElseThrow();
        for (int document = 0; document < weights.length; document++) {
            int count = count(leaf, sides, document, field);
            weights[document] = count == 0 ? 0 : firstFactor(count, document) * secondFactor(frequency);
        }
        return weights;
    }

    private static boolean standsAlone(Query leaf, List<List<List<Wanted>>> sides) {
        return !(leaf instanceof Query.Near) && sides.get(0).get(0).size() == 1;
    }

    private int count(Query leaf, List<List<List<Wanted>>> sides, int document, String field) {
        int count = 0;
        for (List<Word> passage : passages(document, field)) {
            List<Span> left = spans(sides.get(0), passage);
            if (standsAlone(leaf, sides)) {
                for (Span span : left) {
                    count = Math.max(count, counts(document, field).getOrDefault(passage.get(span.first).term, 0));
                }
            } else if (sides.size() == 1) {
                count += places(left.stream());
            } else {
                List<Span> right = spans(sides.get(1), passage);
                int distance = ((Query.Near) leaf).distance();
                count += Math.min(partnered(left, right, distance), partnered(right, left, distance));
            }
        }
        return count;
    }

    private static int partnered(List<Span> side, List<Span> others, int distance) {
        return places(side.stream()
                .filter(span -> others.stream()
                        .map(other -> Math.max(other.first - span.last, span.first - other.last))
                        .anyMatch(apart -> apart >= 1 && apart <= distance)));
    }

    private static int places(Stream<Span> spans) {
        return (int) spans.map(Span::first).distinct().count();
    }

    private static List<Span> spans(List<List<Wanted>> side, List<Word> passage) {
        List<Span> spans = new ArrayList<>();
        for (List<Wanted> phrase : side) {
            for (int start = 0; start + phrase.size() <= passage.size(); start++) {
                int matched = 0;
                while (matched < phrase.size() && phrase.get(matched).takes(passage.get(start + matched))) {
                    matched++;
                }
                if (matched == phrase.size()) {
                    spans.add(new Span(start, start + matched - 1));
                }
            }
        }
        return spans;
    }

    private int rarest(List<Wanted> phrase, boolean alone) {
        return phrase.stream()
                .filter(wanted -> !wanted.isStopped())
                .mapToInt(wanted -> vocabulary.stream()
                        .filter(wanted::takes)
                        .mapToInt(word -> word.term != null ? frequencies.get(word.term) : alone ? 0 : documents.size())
                        .max()
                        .orElse(0))
                .min()
                .orElseThrow();
    }

    private double firstFactor(int count, int document) {
        var counts = counts(document, null).values().stream().mapToInt(n -> n).summaryStatistics();
        return switch (weighting) {
            case SATURATED -> count / (count + counts.getAverage());
            case CLASSIC -> Math.min(1, (double) count / Math.max(0, counts.getMax()));
            case BINARY -> 1;
        };
    }

    private double secondFactor(int frequency) {
        double n = documents.size();
        double greatest =
                Math.log(n / frequencies.values().stream().min(Integer::compare).orElse(documents.size()));
        return switch (weighting) {
            case SATURATED -> Math.log1p((n - frequency + 0.5) / (frequency + 0.5)) / Math.log1p((n - 0.5) / 1.5);
            case CLASSIC -> greatest == 0 ? 1 : Math.log(n / frequency) / greatest;
            case BINARY -> 1;
        };
    }

    private Map<String, Integer> counts(int document, String field) {
        Map<String, Integer> counts = new HashMap<>();
        passages(document, field).forEach(words -> words.forEach(word -> counts.merge(word.term, 1, Integer::sum)));
        counts.remove(null);
        return counts;
    }

    private List<List<Word>> passages(int document, String field) {
        Map<String, List<Word>> fields = documents.get(document);
        return field == null ? List.copyOf(fields.values()) : List.of(fields.getOrDefault(field, List.of()));
    }

    /** Returns the one or two sides that stop words leave, each a choice of phrases. */
    private List<List<List<Wanted>>> sides(Query leaf) {
        return (leaf instanceof Query.Near near ? Stream.of(near.left(), near.right()) : Stream.of(leaf))
                .map(side -> (side instanceof Query.Or or ? or.operands() : List.of(side))
                        .stream()
                                .map(this::phrase)
                                .filter(phrase -> !phrase.isEmpty())
                                .toList())
                .filter(side -> !side.isEmpty())
                .toList();
    }

    private List<Wanted> phrase(Query leaf) {
        List<Wanted> wanted = new ArrayList<>();
        for (Query part : leaf instanceof Query.Phrase phrase ? phrase.parts() : List.of(leaf)) {
            List<Word> words = split(part instanceof Query.Prefix prefix ? prefix.text() : ((Query.Term) part).text());
            for (int i = 0; i < words.size(); i++) {
                wanted.add(new Wanted(words.get(i), part instanceof Query.Prefix && i == words.size() - 1));
            }
        }
        while (!wanted.isEmpty() && wanted.get(wanted.size() - 1).isStopped()) {
            wanted.remove(wanted.size() - 1);
        }
        return wanted.stream().dropWhile(Wanted::isStopped).toList();
    }

    private List<Word> split(String text) {
        List<Word> words = new ArrayList<>();
        analysis.split(
                text,
                (buffer, length, start, end) -> words.add(analysed.computeIfAbsent(
                        new String(buffer, 0, length), written -> new Word(written, analysis.term(written)))));
        return words;
    }
}
