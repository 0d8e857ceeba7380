package dev.pnorm.testing;

import dev.pnorm.spi.Analysis;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits at white space, stops "the", and stems by dropping a final s. The saved fixtures depend on it. */
public record PlainAnalysis(String name) implements Analysis {
    public static final Analysis INSTANCE = new PlainAnalysis("plain");

    private static final Pattern WORD = Pattern.compile("\\S+");

    @Override
    public void split(String text, WordSink sink) {
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            sink.word(word.group().toCharArray(), word.end() - word.start(), word.start(), word.end());
        }
    }

    @Override
    public String term(String word) {
        return word.equals("the") ? null : word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
    }
}
