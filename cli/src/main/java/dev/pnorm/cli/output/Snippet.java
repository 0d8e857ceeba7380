package dev.pnorm.cli.output;

import dev.pnorm.cli.output.Matches.Span;
import java.util.BitSet;
import java.util.List;

/** A stretch of a line of text that fits a width, and the matches in the line. */
record Snippet(String text, List<Span> spans, int start, int end) {
    /** How much of a snippet goes before its first match. */
    private static final double LEAD_IN = 0.2;

    /** How far a cut may move to fall between words. */
    private static final int MAX_NUDGE = 15;

    /** Returns the start of the text. */
    static Snippet opening(String text, List<Span> spans, int columns) {
        return from(text, spans, 0, columns);
    }

    /** Returns the stretch that matches the most different parts of the query, the earliest if tied. */
    static Snippet best(String text, List<Span> spans, int columns) {
        int bestStart = 0;
        int most = variety(spans, 0, 0, columns);
        for (int i = 0; i < spans.size(); i++) {
            int start =
                    Math.max(0, Math.min(spans.get(i).start() - (int) (columns * LEAD_IN), text.length() - columns));
            int variety = variety(spans, i, start, start + columns);
            if (variety > most) {
                most = variety;
                bestStart = start;
            }
        }
        return from(text, spans, bestStart == 0 ? 0 : wordStart(text, bestStart), columns);
    }

    private static Snippet from(String text, List<Span> spans, int start, int columns) {
        int end = SafeText.endOfFit(text, start, columns);
        int blank = text.lastIndexOf(' ', end);
        return new Snippet(
                text, spans, start, end < text.length() && blank > Math.max(start, end - MAX_NUDGE) ? blank : end);
    }

    private static int wordStart(String text, int near) {
        int after = text.indexOf(' ', near - 1) + 1;
        if (after > 0 && after - near < MAX_NUDGE) {
            return after;
        }
        return Character.isLowSurrogate(text.charAt(near)) ? near + 1 : near;
    }

    private static int variety(List<Span> spans, int first, int start, int end) {
        BitSet leaves = new BitSet();
        for (int i = first; i < spans.size() && spans.get(i).end() <= end; i++) {
            if (spans.get(i).start() >= start) {
                leaves.set(spans.get(i).leaf());
            }
        }
        return leaves.cardinality();
    }

    /** Returns how many different parts of the query match inside this stretch. */
    int variety() {
        return variety(spans, 0, start, end);
    }

    /** Returns the stretch with each match between the two marks, and an ellipsis where text was cut. */
    String render(String open, String close) {
        StringBuilder line = new StringBuilder(start > 0 ? "…" : "");
        int at = start;
        for (Span span : spans) {
            if (span.end() > start && span.start() < end) {
                int from = Math.max(span.start(), start);
                line.append(text, at, from);
                at = Math.min(span.end(), end);
                line.append(open).append(text, from, at).append(close);
            }
        }
        return line.append(text, at, end).append(end < text.length() ? "…" : "").toString();
    }
}
