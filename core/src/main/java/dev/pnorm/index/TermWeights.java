package dev.pnorm.index;

import dev.pnorm.Weighting;

/**
 * The formulas of each {@link Weighting}, as two factors. Columns store the document's, and queries apply the
 * collection's, so adding a document rewrites no column.
 */
public final class TermWeights {
    private TermWeights() {}

    /** Returns the one number that {@link #documentFactor} needs to know of a document. */
    static float norm(Weighting weighting, int words, int distinctTerms, int maxCount) {
        return weighting == Weighting.SATURATED ? (float) words / Math.max(1, distinctTerms) : maxCount;
    }

    /** Returns the factor for a term, or a phrase, that occurs {@code count} times in a document. */
    public static float documentFactor(Weighting weighting, int count, float norm) {
        return switch (weighting) {
            case SATURATED -> count / (count + norm);
            case CLASSIC -> Math.min(1, count / norm);
            case BINARY -> 1;
        };
    }

    /** Returns the factor for a term that {@code frequency} of the snapshot's live documents have. */
    public static float collectionFactor(Snapshot snapshot, int frequency) {
        if (frequency == 0) {
            return 1;
        }
        double documents = snapshot.size();
        return switch (snapshot.schema().weighting()) {
            case SATURATED -> (float) (smoothIdf(documents, frequency) / smoothIdf(documents, 1));
            case CLASSIC -> {
                // StrictMath, because Math.log may differ in its last bit between machines and compilers.
                double greatest = StrictMath.log(documents / snapshot.leastFrequency());
                yield greatest == 0 ? 1 : (float) (StrictMath.log(documents / frequency) / greatest);
            }
            case BINARY -> 1;
        };
    }

    private static double smoothIdf(double documents, int frequency) {
        return StrictMath.log1p((documents - frequency + 0.5) / (frequency + 0.5));
    }
}
