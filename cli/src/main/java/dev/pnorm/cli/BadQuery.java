package dev.pnorm.cli;

import dev.pnorm.QueryException;
import dev.pnorm.cli.output.SafeText;
import dev.pnorm.text.io.QueryFile;
import java.util.List;
import java.util.function.Supplier;

/** A fault in a query, with the place that the query came from. */
public final class BadQuery extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** The chars shown on each side of the fault, so that the line does not wrap under the caret. */
    private static final int CONTEXT = 36;

    private final QueryException fault;

    private BadQuery(QueryFile.Entry entry, QueryException fault) {
        super(QueryOptions.label(entry) + fault.getMessage(), fault);
        this.fault = fault;
    }

    /** Does some work on a query, and adds the query's place to a fault that it finds. */
    public static <T> T guard(QueryFile.Entry entry, Supplier<T> work) {
        try {
            return work.get();
        } catch (QueryException e) {
            throw new BadQuery(entry, e);
        }
    }

    /** Returns the query around the fault and a line that points at it, or nothing if the fault has no position. */
    List<String> caret() {
        return fault.text().map(text -> caret(text, fault.position())).orElse(List.of());
    }

    private static List<String> caret(String text, int position) {
        int start = text.length() <= 2 * CONTEXT ? 0 : Math.max(0, position - CONTEXT);
        int end = Math.min(text.length(), start + 2 * CONTEXT);
        String before = "  " + (start > 0 ? "…" : "") + SafeText.line(text.substring(start, position));
        String after = SafeText.line(text.substring(position, end)) + (end < text.length() ? "…" : "");
        return List.of(before + after, " ".repeat(SafeText.width(before)) + "^");
    }
}
