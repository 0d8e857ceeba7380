package dev.pnorm.lucene;

import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.similarities.Similarity.SimScorer;
import org.apache.lucene.util.SmallFloat;

/**
 * Turns a posting's frequency and its document's norm into a weight in [0, 1]. A weight never falls as the frequency
 * rises or the norm falls, which lets Lucene's impacts bound it.
 */
abstract sealed class Weigher extends SimScorer {
    static final Weigher FEATURES = new Features();
    static final Weigher KEYWORD = new Keyword();

    /** Returns the most that a frequency weighs at any norm, for when reading the norm would cost too much. */
    abstract float ceiling(float frequency);

    /** Weighs a term in text as {@code tf / (tf + m) * idf(df) / idf(1)}. */
    static final class Text extends Weigher {
        private final TextField field;
        private final float idf;

        Text(TextField field, long documentFrequency) {
            this.field = field;
            this.idf = (float) (field.idf(documentFrequency) / field.idf(1));
        }

        @Override
        public float score(float frequency, long norm) {
            return saturate(frequency * field.inverseRepetition((int) norm & 0xFF));
        }

        @Override
        float ceiling(float frequency) {
            return saturate(frequency);
        }

        /** Written with {@code x} in one place, so that rounding keeps it monotone. */
        private float saturate(float x) {
            return idf - idf / (1 + x);
        }
    }

    /**
     * What the weights in a text field share. The model's m is a document's words over its distinct terms. Lucene keeps
     * only the words, so m is estimated: 1 for an empty text, the field's mean at its mean length, and growing with the
     * square root of the length.
     */
    static final class TextField {
        private final long documents;
        private final float[] inverseRepetitions = new float[256];

        TextField(CollectionStatistics statistics) {
            documents = statistics.docCount();
            double meanLength = (double) statistics.sumTotalTermFreq() / documents;
            double meanRepetition = (double) statistics.sumTotalTermFreq() / statistics.sumDocFreq();
            for (int norm = 0; norm < inverseRepetitions.length; norm++) {
                double relativeLength = SmallFloat.byte4ToInt((byte) norm) / meanLength;
                inverseRepetitions[norm] = (float) (1 / (1 + (meanRepetition - 1) * Math.sqrt(relativeLength)));
            }
        }

        private float inverseRepetition(int norm) {
            return inverseRepetitions[norm];
        }

        private double idf(long documentFrequency) {
            long holders = Math.clamp(documentFrequency, 1, documents);
            return Math.log1p((documents - holders + 0.5) / (holders + 0.5));
        }
    }

    /** {@code FeatureField} stores the upper bits of a value as the frequency. */
    private static final class Features extends Weigher {
        private static final int DROPPED_BITS = 15;
        private static final int FREQUENCY_OF_ONE = Float.floatToIntBits(1) >>> DROPPED_BITS;

        @Override
        public float score(float frequency, long norm) {
            return ceiling(frequency);
        }

        @Override
        float ceiling(float frequency) {
            return Float.intBitsToFloat(Math.min((int) frequency, FREQUENCY_OF_ONE) << DROPPED_BITS);
        }
    }

    private static final class Keyword extends Weigher {
        @Override
        public float score(float frequency, long norm) {
            return 1;
        }

        @Override
        float ceiling(float frequency) {
            return 1;
        }
    }
}
