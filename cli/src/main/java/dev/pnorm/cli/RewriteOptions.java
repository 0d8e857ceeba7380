package dev.pnorm.cli;

import dev.pnorm.Feedback;
import dev.pnorm.Index;
import dev.pnorm.Query;
import dev.pnorm.Search;
import dev.pnorm.text.io.QueryFile;
import dev.pnorm.text.rewrite.PlainText;
import dev.pnorm.text.rewrite.Synonyms;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How what the user wrote becomes the query that is run: from prose, and widened by synonyms or the top hits. */
public final class RewriteOptions {
    @Option(names = "--plain", description = "Read queries as prose, in which nothing is syntax. The default p is 1.5.")
    private boolean plain;

    @Option(names = "--synonyms", paramLabel = "FILE", description = "Widen terms by a synonym file in Solr's format.")
    private @Nullable Path synonyms;

    @Option(
            names = "--expand",
            paramLabel = "N",
            description = "Reweight the query and add terms, as if its first N hits were relevant.")
    private int expand;

    @Option(names = "--add-terms", paramLabel = "N", description = "How many terms feedback adds. Default: 20.")
    private int terms = Feedback.DEFAULT_TERMS;

    /** Refuses bad options and bad syntax, before any time is spent on reading documents. */
    public void check(Iterable<QueryFile.Entry> entries) {
        if (expand < 0 || terms < 0) {
            throw new IllegalArgumentException("--expand and --add-terms take a count, which cannot be negative");
        }
        for (QueryFile.Entry entry : entries) {
            if (!isProse(entry)) {
                QueryOptions.parse(entry, Query.DEFAULT_P);
            }
        }
    }

    /** Tells whether the entry is read as prose. */
    public boolean isProse(QueryFile.Entry entry) {
        return plain || entry.prose();
    }

    /** Returns the p of the entry's operators if the user names none. */
    public double defaultP(QueryFile.Entry entry) {
        return isProse(entry) ? PlainText.DEFAULT_P : Query.DEFAULT_P;
    }

    /** Returns the query as the user wrote it. */
    public Query read(QueryFile.Entry entry, double p, Index index) {
        return isProse(entry) ? PlainText.toQuery(entry.text(), index, p) : QueryOptions.parse(entry, p);
    }

    /** Tells whether {@link #widener} has anything to do. */
    public boolean widens() {
        return synonyms != null || expand > 0;
    }

    /** Returns what adds synonyms to a search's query and then expands it from its own top hits, as far as asked. */
    public Widener widener(Index index) {
        UnaryOperator<Query> withSynonyms =
                synonyms == null ? UnaryOperator.identity() : Synonyms.read(synonyms, index)::expand;
        return (query, searchFor) -> {
            Query wider = withSynonyms.apply(query);
            return expand == 0
                    ? wider
                    : feedback(index).expand(searchFor.apply(wider).top(expand));
        };
    }

    /** Returns feedback with the user's number of terms. */
    public Feedback feedback(Index index) {
        return Feedback.on(index).terms(terms);
    }

    /** Widens queries. */
    @FunctionalInterface
    public interface Widener {
        /** Returns the wider query. {@code searchFor} says how its top hits are found. */
        Query widen(Query query, Function<Query, Search> searchFor);
    }
}
