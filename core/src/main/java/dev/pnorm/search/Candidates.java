package dev.pnorm.search;

import dev.pnorm.column.Batch;
import dev.pnorm.eval.Evaluator;
import dev.pnorm.index.Snapshot;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Evaluates given documents, in any order and with repeats, rather than searching for them. */
final class Candidates {
    private static final int CHUNK = Evaluator.MAX_LANES;

    private final SegmentScorer scorer;
    private final Collector collector;
    /** For those of a chunk that are in the current segment: the place in the caller's array, and the document. */
    private final int[] places = new int[CHUNK];

    private final int[] documents = new int[CHUNK];
    private int[] numbers = {};

    Candidates(SegmentScorer scorer, Collector collector) {
        this.scorer = scorer;
        this.collector = collector;
    }

    /** Returns scratch space for that many document numbers. */
    int[] numbers(int count) {
        if (numbers.length < count) {
            numbers = new int[count];
        }
        return numbers;
    }

    /** Writes the score of every document, by number. */
    void scoreAll(float[] out) {
        Batch batch = scorer.batch;
        for (int segment = 0; segment < scorer.plan.snapshot.segments().size(); segment++) {
            scorer.enter(segment);
            scorer.marks.addRange(0, scorer.size);
            int number = scorer.numberOf(0);
            while (scorer.nextBatch(0, scorer.size)) {
                int lanes = Math.min(scorer.score(), scorer.size - batch.firstDocument());
                if (scorer.deletions.count() == 0) {
                    System.arraycopy(scorer.scores, 0, out, number, lanes);
                    number += lanes;
                    continue;
                }
                for (int lane = 0; lane < lanes; lane++) {
                    if (!scorer.deletions.has(batch.documentAt(lane))) {
                        out[number++] = scorer.scores[lane];
                    }
                }
            }
        }
    }

    /** Writes the score of each numbered document. */
    void score(int[] given, float[] out) {
        for (int number : given) {
            Objects.checkIndex(number, scorer.plan.snapshot.size());
        }
        evaluate(given, given.length, out, null);
    }

    /** Writes whether each of the first {@code count} numbered documents satisfies the strict reading. */
    void matchStrictly(int[] given, int count, boolean[] out) {
        evaluate(given, count, null, out);
    }

    private void evaluate(int[] given, int count, float @Nullable [] scores, boolean @Nullable [] strict) {
        for (int segment = 0; segment < scorer.plan.snapshot.segments().size(); segment++) {
            scorer.enter(segment);
            for (int from = 0; from < count; from += CHUNK) {
                int marked = mark(given, from, Math.min(count, from + CHUNK));
                while (marked > 0 && scorer.nextBatch(0, scorer.size)) {
                    evaluateBatch(marked, scores, strict);
                }
            }
        }
    }

    private int mark(int[] given, int from, int to) {
        Snapshot snapshot = scorer.plan.snapshot;
        int base = snapshot.base(scorer.segment);
        int end = snapshot.base(scorer.segment + 1);
        int marked = 0;
        for (int place = from; place < to; place++) {
            if (given[place] >= base && given[place] < end) {
                places[marked] = place;
                documents[marked] = scorer.deletions.live(given[place] - base);
                scorer.marks.add(documents[marked++]);
            }
        }
        return marked;
    }

    private void evaluateBatch(int marked, float @Nullable [] scores, boolean @Nullable [] strict) {
        Batch batch = scorer.batch;
        long[] matches = strict == null ? batch.masks() : collector.strictMatches();
        if (scores != null) {
            scorer.score();
        }
        int first = batch.firstDocument();
        int end = batch.endDocument();
        for (int i = 0; i < marked; i++) {
            int document = documents[i];
            if (document >= first && document < end) {
                if (scores != null) {
                    scores[places[i]] = scorer.scores[batch.laneOf(document)];
                }
                if (strict != null) {
                    strict[places[i]] = batch.isIn(matches, document);
                }
            }
        }
    }
}
