package dev.pnorm.text;

import dev.pnorm.spi.Analysis.WordSink;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import org.apache.lucene.analysis.standard.StandardTokenizerImpl;
import org.jspecify.annotations.Nullable;

/**
 * One pass over one text, giving the words of Unicode's annex 29.
 *
 * <p>The rules are in Lucene's scanner. Most words need none of them: ASCII letters and digits that nothing could
 * extend. Those are passed on at once, and the scanner gets the rest, up to the next blank.
 */
final class WordSplitter {
    /** The lower case of each ASCII letter and digit, and 0 for the other ASCII chars. */
    private static final char[] PLAIN = plainChars();

    private final String text;
    private final WordSink sink;
    private char[] word;
    private @Nullable StandardTokenizerImpl scanner;

    WordSplitter(String text, WordSink sink) {
        this.text = text;
        this.sink = sink;
        this.word = new char[Math.min(text.length(), TextAnalysis.MAX_WORD_LENGTH)];
    }

    void run() {
        int at = 0;
        while (at < text.length()) {
            int end = copyPlainRun(at);
            if (end > at && endsWord(end)) {
                sink.word(word, end - at, at, end);
                at = end + 1;
            } else if (end == at && cannotStartWord(text.charAt(at))) {
                at++;
            } else {
                at = scanToBlank(at);
            }
        }
    }

    private int copyPlainRun(int start) {
        int limit = start + Math.min(text.length() - start, TextAnalysis.MAX_WORD_LENGTH);
        int at = start;
        while (at < limit && isPlain(text.charAt(at))) {
            word[at - start] = PLAIN[text.charAt(at)];
            at++;
        }
        return at;
    }

    private boolean endsWord(int at) {
        if (at == text.length()) {
            return true;
        }
        char next = text.charAt(at);
        return switch (next) {
            // These can stand inside a word, as in 3.14 and don't.
            case '.', ',', '\'', ':', ';' -> at + 1 == text.length() || cannotStartWord(text.charAt(at + 1));
            default -> cannotStartWord(next);
        };
    }

    private int scanToBlank(int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) > ' ') {
            end++;
        }
        StandardTokenizerImpl words = scannerOf(new StringReader(text.substring(start, end)));
        try {
            while (words.getNextToken() != StandardTokenizerImpl.YYEOF) {
                int from = start + words.yychar();
                pass(from, from + words.yylength());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return end;
    }

    private StandardTokenizerImpl scannerOf(Reader reader) {
        if (scanner == null) {
            scanner = new StandardTokenizerImpl(reader);
        } else {
            scanner.yyreset(reader);
        }
        return scanner;
    }

    private void pass(int start, int end) {
        String folded = Folding.fold(text.substring(start, end));
        if (folded.length() > word.length) {
            word = new char[folded.length()];
        }
        if (!folded.isEmpty()) {
            folded.getChars(0, folded.length(), word, 0);
            sink.word(word, folded.length(), start, end);
        }
    }

    private static boolean isPlain(char c) {
        return c < PLAIN.length && PLAIN[c] != 0;
    }

    /** An underscore is part of a word, and # and * begin the emoji of telephone keys. */
    private static boolean cannotStartWord(char c) {
        return c < PLAIN.length && PLAIN[c] == 0 && c != '_' && c != '#' && c != '*';
    }

    private static char[] plainChars() {
        char[] plain = new char[128];
        for (char c = 0; c < plain.length; c++) {
            plain[c] = Character.isLetterOrDigit(c) ? Character.toLowerCase(c) : 0;
        }
        return plain;
    }
}
