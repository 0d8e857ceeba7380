package dev.pnorm.cli.output;

import dev.pnorm.Explanation;
import dev.pnorm.Hit;
import dev.pnorm.cli.output.Matches.Span;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Hits for a person to read: a line for each, and under it the passage that matches best. */
public final class TableReport implements Report {
    private static final String BOLD = "\u001B[1m";
    private static final String MATCH = "\u001B[1;33m";
    private static final String PLAIN = "\u001B[0m";
    private static final String INDENT = "      ";
    private static final int MIN_TEXT_WIDTH = 30;
    private static final int MAX_ID_PADDING = 32;
    private static final Pattern BLANKS = Pattern.compile("\\s+");

    /** The fields whose passages are preferred when others match no better. */
    private static final Set<String> BODIES = Set.of("text", "abstract", "body", "content", "description");

    private final PrintWriter out;
    private final Style style;
    private final List<String> fields;
    private boolean first = true;

    /** How wide a table is, and whether it has colour, the query above it, and explanations. */
    public record Style(int width, boolean colour, boolean namesQueries, boolean explains) {}

    private record Passage(String field, Snippet snippet) {}

    /** Lists these stored fields under each hit. */
    public TableReport(PrintWriter out, Style style, List<String> fields) {
        this.out = out;
        this.style = style;
        this.fields = fields;
    }

    @Override
    public void add(Ranking ranking) {
        if (style.namesQueries()) {
            String query = oneLine("Query " + ranking.queryId() + ": " + ranking.query());
            out.print(first ? "" : "\n");
            out.println(
                    bold(Snippet.opening(query, List.of(), style.width() - 1).render("", "")));
        }
        first = false;
        if (!ranking.hits().isEmpty()) {
            printHits(ranking);
        }
    }

    private void printHits(Ranking ranking) {
        Optional<Matches> matches = ranking.index().analysis().map(analysis -> new Matches(ranking.query(), analysis));
        int idWidth = ranking.hits().stream()
                .mapToInt(hit -> Math.min(SafeText.width(SafeText.line(hit.id())), MAX_ID_PADDING))
                .reduce("id".length(), Math::max);
        boolean titled =
                ranking.hits().stream().anyMatch(hit -> ranking.stored(hit).containsKey(Ranking.TITLE));
        out.println(bold("rank   score  strict  " + (titled ? padded("id", idWidth) + "title" : "id")));
        int rank = 0;
        for (Hit hit : ranking.hits()) {
            Map<String, String> stored = ranking.stored(hit);
            String start =
                    String.format(Locale.ROOT, "%4d  %.4f    %s     ", ++rank, hit.score(), hit.strict() ? "✓" : " ")
                            + padded(SafeText.line(hit.id()), idWidth);
            out.println((start + title(stored, matches, room(start))).stripTrailing());
            matches.flatMap(found -> passage(stored, found)).ifPresent(passage -> out.println(INDENT + passage));
            for (String field : fields) {
                out.println((INDENT + field + ": " + oneLine(stored.getOrDefault(field, ""))).stripTrailing());
            }
            if (style.explains()) {
                print(ranking.explain(hit), INDENT);
            }
        }
    }

    /** Off a terminal the title is whole and unmarked, for whoever searches the output. */
    private String title(Map<String, String> stored, Optional<Matches> matches, int columns) {
        String title = oneLine(stored.getOrDefault(Ranking.TITLE, ""));
        if (!style.colour()) {
            return title;
        }
        List<Span> spans = matches.map(found -> found.in(Ranking.TITLE, title)).orElse(List.of());
        return Snippet.opening(title, spans, columns).render(MATCH, PLAIN);
    }

    private Optional<String> passage(Map<String, String> stored, Matches matches) {
        return stored.entrySet().stream()
                .filter(field -> !field.getKey().equals(Ranking.TITLE)
                        && !field.getValue().isBlank())
                .map(field -> passage(field.getKey(), oneLine(field.getValue()), matches))
                .filter(passage -> passage.snippet().variety() > 0 || BODIES.contains(passage.field()))
                .max(Comparator.comparing(TableReport::isMatchingBody)
                        .thenComparingInt(passage -> passage.snippet().variety()))
                .map(passage -> label(passage.field())
                        + (style.colour()
                                ? passage.snippet().render(MATCH, PLAIN)
                                : passage.snippet().render("[", "]")));
    }

    private Passage passage(String field, String text, Matches matches) {
        return new Passage(field, Snippet.best(text, matches.in(field, text), room(INDENT + label(field))));
    }

    private static boolean isMatchingBody(Passage passage) {
        return BODIES.contains(passage.field()) && passage.snippet().variety() > 0;
    }

    private static String label(String field) {
        return BODIES.contains(field) ? "" : SafeText.line(field) + ": ";
    }

    private void print(Explanation explanation, String indent) {
        out.printf(Locale.ROOT, "%s%.4f  %s%n", indent, explanation.value(), SafeText.line(explanation.description()));
        explanation.parts().forEach(part -> print(part, indent + "  "));
    }

    /** Returns the columns left after the start of a line, and an ellipsis at each end. */
    private int room(String start) {
        return Math.max(style.width() - SafeText.width(start) - 2, MIN_TEXT_WIDTH);
    }

    private String bold(String text) {
        return style.colour() ? BOLD + text + PLAIN : text;
    }

    private static String padded(String text, int width) {
        return text + " ".repeat(Math.max(0, width - SafeText.width(text)) + 2);
    }

    private static String oneLine(String text) {
        return SafeText.line(BLANKS.matcher(text.strip()).replaceAll(" "));
    }
}
