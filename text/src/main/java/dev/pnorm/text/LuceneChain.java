package dev.pnorm.text;

import java.io.IOException;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.StopFilter;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.en.EnglishPossessiveFilter;
import org.apache.lucene.analysis.snowball.SnowballFilter;
import org.apache.lucene.analysis.standard.StandardTokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** {@link TextAnalysis} as Lucene's own tokenizer and filters. */
final class LuceneChain extends Analyzer {
    private final CharArraySet stopWords;
    private final boolean stems;

    LuceneChain(CharArraySet stopWords, boolean stems) {
        this.stopWords = stopWords;
        this.stems = stems;
    }

    @Override
    protected TokenStreamComponents createComponents(String field) {
        StandardTokenizer words = new StandardTokenizer();
        TokenStream terms = new EnglishPossessiveFilter(new FoldingFilter(words));
        if (!stopWords.isEmpty()) {
            terms = new StopFilter(terms, stopWords);
        }
        return new TokenStreamComponents(words, stems ? new SnowballFilter(terms, new Stemmer()) : terms);
    }

    @Override
    protected TokenStream normalize(String field, TokenStream words) {
        return new FoldingFilter(words);
    }

    private static final class FoldingFilter extends TokenFilter {
        private final CharTermAttribute word = addAttribute(CharTermAttribute.class);

        FoldingFilter(TokenStream words) {
            super(words);
        }

        @Override
        public boolean incrementToken() throws IOException {
            while (input.incrementToken()) {
                fold();
                if (word.length() > 0) {
                    return true;
                }
            }
            return false;
        }

        /** Folds ASCII in place, as Lucene's filters do, so that most words allocate nothing. */
        private void fold() {
            char[] chars = word.buffer();
            for (int i = 0; i < word.length(); i++) {
                if (chars[i] >= 128) {
                    String folded = Folding.fold(word.toString());
                    word.setEmpty().append(folded);
                    return;
                }
                chars[i] = Character.toLowerCase(chars[i]);
            }
        }
    }
}
