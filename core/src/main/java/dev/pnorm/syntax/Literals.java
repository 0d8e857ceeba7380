package dev.pnorm.syntax;

import dev.pnorm.Query;
import dev.pnorm.QueryException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Reads and writes the inside of a word or a quoted text: its stars and its backslash escapes. */
final class Literals {
    private static final int HEX_DIGITS = 4;

    private Literals() {}

    /** Returns the term, prefix or phrase that stands in the text from {@code start} up to {@code end}. */
    static Query read(String text, int start, int end) {
        if (start == end) {
            throw new QueryException("there is nothing between these quotation marks; remove them", text, start - 1);
        }
        List<Query> parts = new ArrayList<>();
        StringBuilder part = new StringBuilder();
        boolean inWord = false;
        int i = start;
        while (i < end) {
            char c = text.charAt(i);
            if (parts.size() == Query.MAX_TERMS) {
                throw new QueryException(Shape.TOO_LARGE, text, i);
            } else if (c == '\\') {
                i = unescape(text, i, end, part);
                inWord = true;
            } else if (c == '*') {
                if (!inWord || (i + 1 < end && Character.isLetterOrDigit(text.codePointAt(i + 1)))) {
                    throw new QueryException(
                            "* can only end a word, as in nation*; list the spellings with OR,"
                                    + " or write \\* inside quotes for a real star",
                            text,
                            i);
                }
                parts.add(new Query.Prefix(part.toString()));
                part.setLength(0);
                inWord = false;
                do {
                    i++;
                } while (i < end && Lexer.isSpace(text.charAt(i)));
            } else {
                part.append(c);
                inWord = !Lexer.isSpace(c);
                i++;
            }
        }
        if (!part.isEmpty()) {
            parts.add(new Query.Term(part.toString()));
        }
        return parts.size() == 1 ? parts.get(0) : new Query.Phrase(parts);
    }

    /** Appends the character that the escape at {@code at} stands for, and returns where the escape ends. */
    private static int unescape(String text, int at, int end, StringBuilder out) {
        char c = text.charAt(at + 1);
        if (needsBackslash(c)) {
            out.append(c);
            return at + 2;
        }
        int after = at + 2 + HEX_DIGITS;
        if (c == 'u' && after <= end && text.substring(at + 2, after).chars().allMatch(HexFormat::isHexDigit)) {
            out.append((char) HexFormat.fromHexDigits(text, at + 2, after));
            return after;
        }
        throw new QueryException(
                "a backslash goes before a quotation mark, a * or u and four hex digits; write \\\\ for a real one",
                text,
                at);
    }

    /** Returns a text as it must stand between quotes. Beside a star, a space at its edge needs an escape too. */
    static String escape(String text, boolean besideStar) {
        StringBuilder out = new StringBuilder();
        int i = 0;
        while (i < text.length()) {
            int c = text.codePointAt(i);
            boolean atEdge = i == 0 || i == text.length() - 1;
            if (Character.isSupplementaryCodePoint(c)) {
                out.appendCodePoint(c);
            } else if (isInvisible((char) c) || (c == ' ' && besideStar && atEdge)) {
                out.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                out.append(needsBackslash((char) c) ? "\\" : "").append((char) c);
            }
            i += Character.charCount(c);
        }
        return out.toString();
    }

    private static boolean needsBackslash(char c) {
        return c == '\\' || c == '*' || Lexer.isQuote(c);
    }

    /** Escaping these keeps a printed query on one line, safe on a terminal and whole in UTF-8. */
    private static boolean isInvisible(char c) {
        boolean reversesText = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
        return Character.isISOControl(c) || reversesText || Character.isSurrogate(c) || (c != ' ' && Lexer.isSpace(c));
    }
}
