package dev.pnorm.cli.output;

import java.util.regex.Pattern;
import org.jline.utils.WCWidth;

/** Keeps users' text from being taken for anything else by a terminal or a spreadsheet. */
public final class SafeText {
    private static final Pattern FORMULA = Pattern.compile("(?U)\\s*+(?![-+]?[\\d.]++$)[-+=@－＋＝＠]");

    private SafeText() {}

    /** Returns the text on one line, with control characters written out as escapes. */
    public static String line(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\t' || c == '\n' || c == '\r' || c == '\u2028' || c == '\u2029') {
                safe.append(' ');
            } else if (isControl(c)) {
                safe.append(escape(c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }

    /** Returns how many columns of a terminal a {@link #line} takes. */
    public static int width(String line) {
        return line.codePoints().map(SafeText::width).sum();
    }

    private static int width(int codePoint) {
        return Math.max(0, WCWidth.wcwidth(codePoint));
    }

    /** Returns the text as one cell. An apostrophe goes before what a spreadsheet would run as a formula. */
    public static String cell(String text) {
        String line = line(text);
        return FORMULA.matcher(line).lookingAt() ? "'" + line : line;
    }

    /** Returns where the longest stretch of the text from {@code start} ends that fits in so many columns. */
    static int endOfFit(String text, int start, int columns) {
        int end = start;
        for (int used = 0; end < text.length(); end += Character.charCount(text.codePointAt(end))) {
            used += width(text.codePointAt(end));
            if (used > columns) {
                break;
            }
        }
        return end;
    }

    /** Includes the marks that reverse the direction of the text after them. */
    static boolean isControl(int c) {
        return Character.isISOControl(c) || (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    }

    static String escape(int c) {
        return String.format("\\u%04x", c);
    }
}
