package dev.pnorm.bench;

import dev.pnorm.Document;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.AliasMethodDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.simple.RandomSource;

/** A seeded stream of paragraphs whose words follow Zipf's law. Every instance gives the same paragraphs. */
public final class ZipfCorpus {
    private static final int VOCABULARY = 500_000;
    private static final int SHORTEST = 20;
    private static final int LONGEST = 100;
    /** How often a word repeats an earlier one of its paragraph. Without that, all rare words would weigh the same. */
    private static final float REPEATS = 0.15f;
    /** Words made of these end in no English suffix, so stemming leaves them apart. */
    private static final String CONSONANTS = "bdfgkmptvz";

    private static final String VOWELS = "aou";

    private final UniformRandomProvider random = RandomSource.XO_RO_SHI_RO_128_PP.create(1983L);
    private final DiscreteSampler ranks = ranks(random, VOCABULARY);
    private final String[] words =
            IntStream.range(0, VOCABULARY).mapToObj(ZipfCorpus::word).toArray(String[]::new);
    private int count;

    /** Returns a sampler of ranks from 0, each as likely as 1 / (rank + 1). */
    public static DiscreteSampler ranks(UniformRandomProvider random, int size) {
        return AliasMethodDiscreteSampler.of(
                random,
                IntStream.rangeClosed(1, size).mapToDouble(rank -> 1.0 / rank).toArray());
    }

    /** Returns a file of the first so many paragraphs. */
    public static Path file(int documents) throws IOException {
        return Cache.entry("zipf-" + documents + ".tsv", path -> {
            ZipfCorpus corpus = new ZipfCorpus();
            try (Writer out = Files.newBufferedWriter(path)) {
                out.write("id\ttext\n");
                for (int i = 0; i < documents; i++) {
                    out.write("d" + i + "\t" + corpus.nextText() + "\n");
                }
            }
        });
    }

    /** Returns the next paragraph. */
    public Document next() {
        return Document.text("d" + count++, Map.of("text", nextText()));
    }

    private String nextText() {
        String[] text = new String[random.nextInt(SHORTEST, LONGEST)];
        for (int i = 0; i < text.length; i++) {
            text[i] = i > 0 && random.nextFloat() < REPEATS ? text[random.nextInt(i)] : words[ranks.sample()];
        }
        return String.join(" ", text);
    }

    /** Spells a rank in syllables, so that common words are short. */
    private static String word(int rank) {
        StringBuilder word = new StringBuilder();
        for (int rest = rank + 1; rest > 0; rest = (rest - 1) / (CONSONANTS.length() * VOWELS.length())) {
            word.append(CONSONANTS.charAt((rest - 1) % CONSONANTS.length()));
            word.append(VOWELS.charAt((rest - 1) / CONSONANTS.length() % VOWELS.length()));
        }
        return word.toString();
    }
}
