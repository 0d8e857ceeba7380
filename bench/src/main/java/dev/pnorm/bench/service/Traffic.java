package dev.pnorm.bench.service;

import dev.pnorm.Document;
import dev.pnorm.Hit;
import dev.pnorm.Index;
import dev.pnorm.LiveIndex;
import dev.pnorm.Query;
import dev.pnorm.bench.Cache;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.peer.Corpus;
import dev.pnorm.bench.peer.PnormIndexes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * What a service is asked to do. Documents are replaced by themselves, which neither engine notices, so that the
 * collection stays the same and so must every score.
 */
final class Traffic {
    /** The first segment is rewritten when a seventh of it is replaced, so here the index is close to its worst. */
    static final int BEFORE_THE_LARGEST_MERGE = 13;

    static final int REPLACEMENTS_PER_SECOND = 1000;

    /** Replacements are published this many at a time, which is every 40 ms. */
    static final int BATCH = 40;

    static final int K = 10;

    private final Inputs inputs;

    Traffic(Inputs inputs) {
        this.inputs = inputs;
    }

    static List<String> sets(Inputs inputs) {
        return Stream.of("or", "and", "nested").filter(inputs::hasQueries).toList();
    }

    /** Returns the queries of all the sets, shuffled. */
    List<Query> queries() throws IOException {
        List<Query> queries = new ArrayList<>();
        for (String set : sets(inputs)) {
            queries.addAll(inputs.queries(set));
        }
        Collections.shuffle(queries, new Random(1));
        return queries;
    }

    /** Returns a random sample of the corpus in random order, or all of it if it is smaller. */
    List<Document> sample(int size, long seed) throws IOException {
        Random random = new Random(seed);
        List<Document> reservoir = new ArrayList<>();
        int[] seen = {0};
        inputs.forEachDocument(document -> {
            int place = random.nextInt(++seen[0]);
            if (reservoir.size() < size) {
                reservoir.add(document);
            } else if (place < size) {
                reservoir.set(place, document);
            }
        });
        Collections.shuffle(reservoir, random);
        return reservoir;
    }

    Path fresh() throws IOException {
        return PnormIndexes.cached(Corpus.of(inputs.corpus()));
    }

    /** Returns the index, with its segments and deletions, once a share of it has been replaced batch by batch. */
    Path replaced(int percent) throws IOException {
        Path fresh = fresh();
        return Cache.entry(fresh.getFileName() + "-replaced-" + percent, file -> {
            // At the service's rate each merge ends long before the next is due, as it does on the writer's thread.
            LiveIndex live = new LiveIndex(Index.open(fresh), Runnable::run);
            List<Document> documents = sample((int) (live.snapshot().size() * (percent / 100.0)), 1);
            for (int from = 0; from < documents.size(); from += BATCH) {
                replace(live, documents.subList(from, Math.min(documents.size(), from + BATCH)));
            }
            live.snapshot().save(file);
        });
    }

    /** Compares scores only: ties may fall differently, since a replaced document comes last. */
    static void checkSameScores(Index expected, Index actual, List<Query> queries) {
        for (Query query : queries) {
            Contest.require(scores(expected, query).equals(scores(actual, query)), "updates changed %s", query);
        }
    }

    private static List<Float> scores(Index index, Query query) {
        return index.search(query, K).stream().map(Hit::score).toList();
    }

    static void replace(LiveIndex live, List<Document> documents) {
        LiveIndex.Batch batch = new LiveIndex.Batch();
        documents.forEach(batch::replace);
        live.apply(batch);
    }
}
