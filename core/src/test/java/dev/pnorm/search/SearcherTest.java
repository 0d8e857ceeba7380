package dev.pnorm.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Backend;
import dev.pnorm.Hit;
import dev.pnorm.Model;
import dev.pnorm.Query;
import dev.pnorm.column.Blocks;
import dev.pnorm.testing.RandomQueries;
import dev.pnorm.testing.Reference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each argument is a number of documents, and the seed. */
class SearcherTest {
    private static final int[] PAGE_SIZES = {1, 3, 10, 10, 100, 1000, Integer.MAX_VALUE};

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 31, 63, 64, 65, 129, 1000, 4095, 4097})
    void hitsAreThoseOfTheDefinition(int size) {
        RandomQueries source = new RandomQueries(size, Corpus.TERMS);
        Random random = source.random();
        for (int round = 0; round < 4; round++) {
            Corpus corpus = Corpus.random(source, size);
            for (int i = 0; i < 20; i++) {
                Query scored = source.query(random.nextInt(4));
                Query required = random.nextInt(4) == 0 ? source.query(random.nextInt(2)) : null;
                Model model = source.model();
                boolean strict = random.nextInt(4) == 0;
                Plan plan = plan(corpus, required == null ? scored : scored.requiring(required), model, strict);
                float[] scores = scores(plan);
                List<Hit> expected = new ArrayList<>();
                for (int d = 0; d < scores.length; d++) {
                    int document = d;
                    double exact = Reference.score(scored, model, term -> corpus.weight(document, term));
                    assertEquals(exact, scores[d], 1e-5, scored::toString);
                    boolean matches = corpus.matches(scored, d);
                    boolean hit = matches || (!strict && scores[d] > 0 && corpus.hasWanted(scored, false, d));
                    if (hit && (required == null || corpus.matches(required, d))) {
                        expected.add(new Hit(corpus.snapshot().id(d), d, scores[d], matches));
                    }
                }
                expected.sort(Comparator.comparing(Hit::score).reversed());
                int k = PAGE_SIZES[random.nextInt(PAGE_SIZES.length)];
                Request request = new Request(k, 0, Float.POSITIVE_INFINITY, 0, null, Backend.SCALAR, null, false);
                assertEquals(expected.subList(0, Math.min(k, expected.size())), hits(plan, request), scored::toString);
                if (strict) {
                    assertEquals(expected.size(), Searcher.count(plan, request, null), scored::toString);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {300, 5000, 5001, 20_000, 20_001, 20_002, 70_000, 70_001})
    void pruningAndThreadsChangeNothing(int size) {
        RandomQueries source = new RandomQueries(size, Corpus.TERMS);
        Random random = source.random();
        Corpus corpus = Corpus.random(source, size);
        long prunedWork = 0;
        long exhaustiveWork = 0;
        for (int i = 0; i < 150; i++) {
            Query query = source.query(random.nextInt(3));
            query = random.nextInt(5) == 0 ? query.requiring(source.query(random.nextInt(2))) : query;
            Plan plan = plan(corpus, query, source.model(), random.nextInt(5) == 0);
            int k = PAGE_SIZES[random.nextInt(PAGE_SIZES.length - 1)];
            float min = random.nextInt(5) == 0 ? random.nextFloat() : 0;
            int modulus = 2 + random.nextInt(50);
            IntPredicate filter = random.nextInt(5) == 0 ? number -> number % modulus == 0 : null;
            Hit after = new Hit("", 0, Float.POSITIVE_INFINITY, false);
            for (int page = 0; page < 2 && after != null; page++) {
                List<List<Hit>> results = new ArrayList<>();
                for (int way = 0; way < 3; way++) {
                    ForkJoinPool pool = way == 2 ? ForkJoinPool.commonPool() : null;
                    Request request = new Request(
                            k, min, after.score(), after.document(), filter, Backend.SCALAR, pool, way == 0);
                    Ranking ranking = new Ranking();
                    Searcher.rank(plan, request, null, ranking);
                    results.add(list(ranking));
                    exhaustiveWork += way == 0 ? ranking.scored() : 0;
                    prunedWork += way == 1 ? ranking.scored() : 0;
                }
                assertEquals(results.get(0), results.get(1), query::toString);
                assertEquals(results.get(0), results.get(2), query::toString);
                after = results.get(0).isEmpty()
                        ? null
                        : results.get(0).get(results.get(0).size() - 1);
            }
        }
        assertTrue(prunedWork < exhaustiveWork, "nothing was pruned");
    }

    @ParameterizedTest
    @ValueSource(ints = {33, 700, 9000, 9001, 9002, 140_000})
    void everyBoundCoversEveryScoreInItsBlock(int size) {
        RandomQueries source = new RandomQueries(size, Corpus.TERMS);
        Corpus corpus = Corpus.random(source, size);
        for (int i = 0; i < 100; i++) {
            Query query = source.query(source.random().nextInt(4));
            Plan plan = plan(corpus, query, source.model(), false);
            float[] scores = scores(plan);
            try (Workspace workspace = Workspace.open(plan, Backend.SCALAR)) {
                SegmentScorer scorer = workspace.scorer;
                scorer.deadline.start(null);
                for (int segment = 0; segment < corpus.snapshot().segments().size(); segment++) {
                    scorer.enter(segment);
                    float[] bounds = new float[Blocks.count(scorer.size)];
                    scorer.bound(0, bounds.length, bounds);
                    for (int d = 0; d < scorer.size; d++) {
                        assertTrue(
                                scorer.deletions.has(d) || scores[scorer.numberOf(d)] <= bounds[d >> Blocks.SHIFT],
                                query::toString);
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {70, 3000, 30_000})
    void candidatesAndExplanationsHaveTheBitsOfAllScores(int size) {
        RandomQueries source = new RandomQueries(size, Corpus.TERMS);
        Random random = source.random();
        Corpus corpus = Corpus.random(source, size);
        for (int i = 0; i < 40; i++) {
            Plan plan = plan(corpus, source.query(random.nextInt(4)), source.model(), false);
            float[] all = scores(plan);
            int[] given = random.ints(1 + random.nextInt(i % 2 == 0 ? 20 : 10_000), 0, all.length)
                    .toArray();
            float[] scores = new float[given.length];
            Searcher.score(plan, Backend.SCALAR, null, given, scores);
            for (int place = 0; place < given.length; place++) {
                assertEquals(all[given[place]], scores[place]);
            }
            assertEquals(all[given[0]], Explainer.explain(plan, given[0]).value());
        }
    }

    private static Plan plan(Corpus corpus, Query query, Model model, boolean strict) {
        return new Plan(corpus.snapshot(), query, model, strict, new Deadline());
    }

    private static float[] scores(Plan plan) {
        float[] scores = new float[plan.snapshot.size()];
        Searcher.scoreAll(plan, Backend.SCALAR, null, scores);
        return scores;
    }

    private static List<Hit> hits(Plan plan, Request request) {
        Ranking ranking = new Ranking();
        Searcher.rank(plan, request, null, ranking);
        return list(ranking);
    }

    private static List<Hit> list(Ranking ranking) {
        return IntStream.range(0, ranking.size()).mapToObj(ranking::hit).toList();
    }
}
