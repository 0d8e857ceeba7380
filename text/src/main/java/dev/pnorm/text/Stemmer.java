package dev.pnorm.text;

import org.tartarus.snowball.ext.EnglishStemmer;

/**
 * Snowball's English stemmer, made the same in Lucene 9 and 10 so that a saved index serves both. The older one cuts
 * "added" and "erring" down to "ad" and "er".
 */
@SuppressWarnings("serial") // serializable only because its superclass is
final class Stemmer extends EnglishStemmer {
    @Override
    public boolean stem() {
        char[] word = getCurrentBuffer();
        boolean doubled = getCurrentBufferLength() > 3 && word[1] == word[2] && "aeo".indexOf(word[0]) >= 0;
        boolean stemmed = super.stem();
        if (doubled && getCurrentBufferLength() == 2) {
            setCurrent(getCurrent() + getCurrentBuffer()[1]);
        }
        return stemmed;
    }
}
