package dev.pnorm.bench.topk;

import dev.pnorm.Document;
import dev.pnorm.bench.ZipfCorpus;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.DiscreteSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.apache.commons.rng.simple.RandomSource;

/** Seeded weighted documents: a classifier's score for every label, or a learned sparse vector. */
final class WeightedItems implements Supplier<Document> {
    private static final int LABELS = 200;
    private static final int KEYS = 30_000;
    private static final int KEYS_PER_ITEM = 100;

    private final boolean dense;
    private final UniformRandomProvider random;
    private final ContinuousSampler normal;
    private final DiscreteSampler ranks;
    private final String[] keys =
            IntStream.range(0, KEYS).mapToObj(key -> "k" + key).toArray(String[]::new);
    private int count;

    WeightedItems(boolean dense, long seed) {
        this.dense = dense;
        random = RandomSource.XO_RO_SHI_RO_128_PP.create(seed);
        normal = ZigguratSampler.NormalizedGaussian.of(random);
        ranks = ZipfCorpus.ranks(random, KEYS);
    }

    @Override
    public Document get() {
        Map<String, Float> weights = new LinkedHashMap<>(2 * LABELS);
        if (dense) {
            // Most labels do not apply to an item: the median score is 0.05, and one in fifteen is above a half.
            for (int label = 0; label < LABELS; label++) {
                weights.put(keys[label], sigmoid(-3 + 2 * normal.sample()));
            }
        } else {
            while (weights.size() < KEYS_PER_ITEM) {
                weights.put(keys[ranks.sample()], sigmoid(-1.5 + normal.sample()));
            }
        }
        return Document.weighted("d" + count++, weights);
    }

    /** Returns a key as likely as it is to be found in an item. */
    String key() {
        String[] present = get().weights().keySet().toArray(String[]::new);
        return present[random.nextInt(present.length)];
    }

    private static float sigmoid(double logit) {
        return (float) (1 / (1 + Math.exp(-logit)));
    }
}
