package dev.pnorm.cli.eval;

import dev.pnorm.Index;
import dev.pnorm.cli.Console;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks that queries, judgments and documents use the same ids. A mismatch would otherwise pass for poor ranking. */
final class Coverage {
    private static final int IDS_SHOWN = 5;

    private Coverage() {}

    /** Returns the queries that have a relevant document, and tells the user of the rest. */
    static List<String> judgedQueries(Set<String> queries, Judgments judgments, Console console) {
        Set<String> judged = judgments.queries();
        List<String> both = queries.stream().filter(judged::contains).toList();
        if (both.isEmpty()) {
            throw new IllegalArgumentException("no query has a relevant document: the queries are " + some(queries)
                    + ", the judged ones " + some(judged));
        }
        note(console, "left out, since no document is judged relevant", without(queries, judged));
        note(console, "left out, since they are judged but not among the queries", without(judged, queries));
        return both;
    }

    /** Tells the user of relevant documents that no search can find, and refuses judgments that have no others. */
    static void checkDocuments(List<String> queries, Judgments judgments, Index index, Console console) {
        List<String> relevant = queries.stream()
                .flatMap(query -> judgments.of(query).entrySet().stream())
                .filter(judgment -> judgment.getValue() > 0)
                .map(Map.Entry::getKey)
                .distinct()
                .sorted()
                .toList();
        List<String> missing =
                relevant.stream().filter(id -> index.numberOf(id) < 0).toList();
        if (missing.size() == relevant.size()) {
            throw new IllegalArgumentException("none of the relevant documents (" + some(missing)
                    + ") is in the source; check the judgments' columns, or name the column of ids with --id");
        }
        note(console, "relevant but not in the source, so counted as missed", missing);
    }

    static void note(Console console, String what, Collection<String> ids) {
        if (!ids.isEmpty()) {
            console.note(what + ": " + some(ids));
        }
    }

    private static List<String> without(Set<String> ids, Set<String> others) {
        return ids.stream().filter(id -> !others.contains(id)).toList();
    }

    private static String some(Collection<String> ids) {
        String more = ids.size() > IDS_SHOWN ? " and " + (ids.size() - IDS_SHOWN) + " more" : "";
        return String.join(", ", ids.stream().limit(IDS_SHOWN).toList()) + more;
    }
}
