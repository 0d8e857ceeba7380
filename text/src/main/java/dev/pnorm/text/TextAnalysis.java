package dev.pnorm.text;

import dev.pnorm.spi.Analysis;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.jspecify.annotations.Nullable;

/**
 * Unicode word breaks, case and accent folding, and English stemming and stop words where they are wanted.
 *
 * <p>Instances are immutable and keep nothing per thread, so any number of threads, virtual ones too, can share one.
 */
public final class TextAnalysis implements Analysis {
    /** The most chars in a word. A longer one is cut into pieces, so that it is still found, as a phrase. */
    public static final int MAX_WORD_LENGTH = 255;

    private static final String POSSESSIVE = "'s";

    private final boolean stems;
    private final boolean stops;

    private TextAnalysis(boolean stems, boolean stops) {
        this.stems = stems;
        this.stops = stops;
    }

    /** Returns the default: Snowball's English stemmer and no stop list, so that "hepatitis A" can be found. */
    public static TextAnalysis english() {
        return new TextAnalysis(true, false);
    }

    /** Returns this analysis with common English words, such as "the" and "of", left out. */
    public TextAnalysis withStopWords() {
        return new TextAnalysis(stems, true);
    }

    /** Returns this analysis with words kept whole but for a possessive ending, which suits other languages. */
    public TextAnalysis withoutStemming() {
        return new TextAnalysis(false, stops);
    }

    /** Tells whether words are reduced to their stems. */
    public boolean stems() {
        return stems;
    }

    /** Tells whether common words are left out. */
    public boolean hasStopWords() {
        return stops;
    }

    @Override
    public String name() {
        return (stems ? "english" : "unstemmed") + (stops ? "+stop-words" : "");
    }

    @Override
    public void split(String text, WordSink sink) {
        new WordSplitter(text, sink).run();
    }

    @Override
    public @Nullable String term(String word) {
        String bare = word.endsWith(POSSESSIVE) ? word.substring(0, word.length() - POSSESSIVE.length()) : word;
        if (stops && stopWords().contains(bare)) {
            return null;
        }
        if (!stems) {
            return bare;
        }
        Stemmer stemmer = new Stemmer();
        stemmer.setCurrent(bare);
        stemmer.stem();
        return stemmer.getCurrent();
    }

    /** Returns a new Lucene analyzer that gives the same terms at the same positions. The caller closes it. */
    public Analyzer toAnalyzer() {
        return new LuceneChain(stopWords(), stems);
    }

    private CharArraySet stopWords() {
        return stops ? EnglishAnalyzer.ENGLISH_STOP_WORDS_SET : CharArraySet.EMPTY_SET;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TextAnalysis that && stems == that.stems && stops == that.stops;
    }

    @Override
    public int hashCode() {
        return name().hashCode();
    }

    @Override
    public String toString() {
        return name();
    }
}
