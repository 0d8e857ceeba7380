package dev.pnorm.text;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;

/** Gives one spelling to the forms of a word that differ in case, accents, width or the shape of an apostrophe. */
final class Folding {
    /** Unicode calls these emoji, and so words, but "Botox® injection" is a phrase of two. */
    private static final Set<String> LEGAL_SIGNS = Set.of("©", "®", "™");

    /** The most chars that {@link ASCIIFoldingFilter} writes for one. */
    private static final int MAX_EXPANSION = 4;

    private Folding() {}

    /** Returns the folded word, which is empty if nothing in it is worth finding. */
    static String fold(String word) {
        if (isAscii(word)) {
            return word.toLowerCase(Locale.ROOT);
        }
        if (LEGAL_SIGNS.contains(word)) {
            return "";
        }
        char[] bare = withoutMarks(Normalizer.normalize(word, Normalizer.Form.NFKD));
        // Decomposition leaves ø, ł, æ, ß and typographic apostrophes as they are.
        char[] latin = new char[bare.length * MAX_EXPANSION];
        int end = ASCIIFoldingFilter.foldToASCII(bare, 0, latin, 0, bare.length);
        int start = 0;
        while (start < end && latin[start] == '\'') {
            start++;
        }
        for (int i = start; i < end; i++) {
            latin[i] = Character.toLowerCase(latin[i]); // small capitals came out as capitals
        }
        return Normalizer.normalize(new String(latin, start, end - start), Normalizer.Form.NFC);
    }

    private static boolean isAscii(String word) {
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) >= 128) {
                return false;
            }
        }
        return true;
    }

    private static char[] withoutMarks(String decomposed) {
        StringBuilder kept = new StringBuilder(decomposed.length());
        decomposed.codePoints().filter(c -> !isOptional(c)).forEach(c -> kept.appendCodePoint(foldCase(c)));
        return kept.toString().toCharArray();
    }

    /** Going by way of the capital joins small letters that share one, such as σ and ς. */
    private static int foldCase(int c) {
        return c == 'ʼ' ? '\'' : Character.toLowerCase(Character.toUpperCase(c));
    }

    /** Writers leave out accents and vowel points at will, but not the vowel signs of India or the voicing of kana. */
    private static boolean isOptional(int c) {
        return switch (Character.getType(c)) {
            case Character.FORMAT -> true;
            case Character.MODIFIER_LETTER -> c == 0x0640; // the stroke that stretches an Arabic word
            case Character.NON_SPACING_MARK ->
                c < 0x0700 // the accents of Latin, Greek and Cyrillic, and the points of Hebrew and Arabic
                        || (c >= 0x1DC0 && c <= 0x1DFF) // rarer accents
                        || (c >= 0xFE00 && c <= 0xFE2F); // variation selectors and half marks
            default -> false;
        };
    }
}
