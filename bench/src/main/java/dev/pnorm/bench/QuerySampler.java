package dev.pnorm.bench;

import dev.pnorm.Document;
import dev.pnorm.Query;
import dev.pnorm.spi.Analysis;
import dev.pnorm.text.TextAnalysis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws seeded queries from the words of any corpus, shaped like those that people write. */
public final class QuerySampler {
    static final List<String> SETS = List.of("or", "and", "nested", "long", "phrase");

    private static final int SAMPLE = 20_000;
    private static final int LONGEST_PHRASE = 3;
    /** People pick words that tell documents apart. A draw is the rarest of so many, which makes "the" unusual. */
    private static final int SHORT_QUERY_DRAWS = 2;

    private static final int LONG_QUERY_DRAWS = 4;

    private final SplittableRandom random = new SplittableRandom(1988);
    private final Analysis analysis = TextAnalysis.english();
    private final List<List<String>> texts = new ArrayList<>();
    private final Map<String, Integer> counts = new HashMap<>();

    private QuerySampler() {}

    /** Returns a folder with a file for each set of queries, drawn from the first documents of a corpus. */
    public static Path folder(Path corpus) throws IOException {
        return Cache.entry(Cache.keyOf(corpus) + "-queries", folder -> {
            QuerySampler sampler = new QuerySampler();
            Inputs.forEachDocument(corpus, sampler::take);
            if (sampler.texts.isEmpty()) {
                throw new IllegalArgumentException(corpus + " has no text to draw queries from");
            }
            Files.createDirectory(folder);
            write(folder, "or", 150, () -> Query.or(sampler.wordsOfOneText()));
            write(folder, "and", 150, () -> Query.and(sampler.wordsOfOneText()));
            write(folder, "nested", 30, () -> sampler.concepts(3, 3, SHORT_QUERY_DRAWS));
            write(folder, "long", 20, () -> sampler.concepts(4, 25, LONG_QUERY_DRAWS));
            write(folder, "phrase", 150, sampler::phrase);
        });
    }

    private static void write(Path folder, String set, int size, Supplier<Query> queries) throws IOException {
        Files.write(
                folder.resolve(set + ".tsv"),
                IntStream.rangeClosed(1, size)
                        .mapToObj(i -> set + i + "\t" + queries.get())
                        .toList());
    }

    private void take(Document document) {
        if (texts.size() >= SAMPLE) {
            return;
        }
        for (String text : document.fields().values()) {
            List<String> words = new ArrayList<>();
            analysis.split(text, (buffer, length, start, end) -> words.add(new String(buffer, 0, length)));
            if (words.size() > LONGEST_PHRASE) {
                texts.add(words);
                words.forEach(word -> counts.merge(word, 1, Integer::sum));
            }
        }
    }

    private Query[] wordsOfOneText() {
        List<String> text = pick(texts);
        return several(random.nextInt(2, 5), () -> word(text, SHORT_QUERY_DRAWS));
    }

    /** Returns an AND of ORs, the shape of a search strategy. */
    private Query concepts(int concepts, int synonyms, int draws) {
        return Query.and(several(concepts, () -> Query.or(several(synonyms, () -> word(pick(texts), draws)))));
    }

    private Query phrase() {
        List<String> text = pick(texts);
        int length = random.nextInt(2, LONGEST_PHRASE + 1);
        int start = random.nextInt(text.size() - length);
        return Query.term(String.join(" ", text.subList(start, start + length)));
    }

    private Query word(List<String> text, int draws) {
        return Query.term(Stream.generate(() -> pick(text))
                .limit(draws)
                .min(Comparator.comparing(word -> counts.getOrDefault(word, 0)))
                .orElseThrow());
    }

    private static Query[] several(int count, Supplier<Query> query) {
        return Stream.generate(query).limit(count).toArray(Query[]::new);
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
