package dev.pnorm.cli;

import dev.pnorm.Query;
import dev.pnorm.text.io.QueryFile;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the queries come from: a file, or the command line. */
public final class QueryOptions {
    /** The place of a query that was typed, which needs none. */
    private static final String TYPED = "";

    @Option(
            names = "--queries",
            paramLabel = "FILE",
            description = "Queries as id<TAB>query lines, or in SMART's Boolean or prose form.")
    private @Nullable Path file;

    /** Tells whether a file of queries was named. */
    public boolean fromFile() {
        return file != null;
    }

    /** Returns the file's queries, or else the one that was typed, which has the id 1. */
    public List<QueryFile.Entry> read(@Nullable String typed) {
        if (file != null && typed != null) {
            throw new IllegalArgumentException("give a query or --queries FILE, not both");
        }
        if (file != null) {
            return QueryFile.read(file);
        }
        if (typed == null) {
            throw new IllegalArgumentException("give a query, or --queries FILE");
        }
        if (typed.contains("\uFFFD")) {
            throw new IllegalArgumentException("the query is not in the locale's encoding; use a UTF-8 terminal");
        }
        return List.of(new QueryFile.Entry("1", typed, false, TYPED));
    }

    /** Parses a query whose operators have that p unless they say otherwise. */
    public static Query parse(QueryFile.Entry entry, double p) {
        return BadQuery.guard(entry, () -> Query.parse(entry.text(), p));
    }

    /** Returns what goes before a message about this query. */
    public static String label(QueryFile.Entry entry) {
        return entry.place().equals(TYPED) ? "" : entry.place() + ": query " + entry.id() + ": ";
    }
}
