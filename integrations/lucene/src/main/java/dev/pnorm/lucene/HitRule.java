package dev.pnorm.lucene;

import dev.pnorm.eval.StrictReading;
import java.util.Arrays;

/** A hit satisfies the strict reading or, unless the query is strict, has a wanted term and scores above 0. */
final class HitRule {
    private final PnormQuery query;
    private final Lanes lanes;
    private final StrictReading strictReading = new StrictReading();

    /** The lanes that are hits by their score. */
    private final long[] graded;

    /** The other lanes, and after the strict reading those of them that satisfy it. */
    private final long[] strict;

    HitRule(PnormQuery query, Lanes lanes, int maxLanes) {
        this.query = query;
        this.lanes = lanes;
        graded = new long[Math.ceilDiv(maxLanes, Long.SIZE)];
        strict = new long[graded.length];
    }

    /** Judges the lanes as they are now filled. Each has a wanted term, unless {@code termless}. */
    void apply(float[] scores, int count, boolean termless) {
        int words = Math.ceilDiv(count, Long.SIZE);
        Arrays.fill(graded, 0, words, 0);
        for (int lane = 0; lane < count && !query.strict(); lane++) {
            graded[lane >>> 6] |= scores[lane] > 0 ? 1L << lane : 0;
        }
        if (termless) {
            keepThoseWithAWantedTerm(words);
        }
        long undecided = 0;
        for (int word = 0; word < words; word++) {
            int unused = Math.max(0, (word + 1) * Long.SIZE - count);
            strict[word] = ~graded[word] & (-1L >>> unused);
            undecided |= strict[word];
        }
        if (undecided != 0) {
            strictReading.retain(query.root(), lanes, strict, words);
        }
    }

    boolean admits(int lane) {
        return ((graded[lane >>> 6] | strict[lane >>> 6]) & (1L << lane)) != 0;
    }

    private void keepThoseWithAWantedTerm(int words) {
        long[] scoring = Arrays.copyOf(graded, words);
        Arrays.fill(graded, 0, words, 0);
        for (int slot = 0; slot < query.leaves().size(); slot++) {
            if (query.bound().wants(slot)) {
                lanes.addPresent(slot, scoring, graded, words);
            }
        }
    }
}
