package dev.pnorm.cli;

import dev.pnorm.Backend;
import dev.pnorm.Model;
import dev.pnorm.Query;
import dev.pnorm.Search;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** How queries are scored. */
public final class RankingOptions {
    @Option(
            names = "-p",
            paramLabel = "P",
            converter = Exponent.class,
            description = "How strict AND and OR are, from 1 (an average) to inf (min and max). Default: 2.")
    private @Nullable Double p;

    @Option(names = "--strict", description = "Rank only the documents that satisfy the query as plain Boolean logic.")
    private boolean strict;

    @Option(
            names = "--model",
            paramLabel = "M",
            description = "pnorm (default), boolean, vector, fuzzy, mmm or paice. The last two take coefficients"
                    + " for AND and OR, as in mmm:0.6,0.8.")
    private Model model = Model.PNORM;

    @Option(
            names = "--backend",
            paramLabel = "B",
            description = "auto (default), scalar or vector. Scores are the same.")
    private Backend backend = Backend.AUTO;

    /** Returns the p of operators that name none. */
    public double p(double otherwise) {
        return p == null ? otherwise : p;
    }

    /** Returns a search for the query with these options. */
    public Search search(Query query) {
        Search search = Search.of(query).model(model).backend(backend);
        return strict ? search.strict() : search;
    }

    /** Refuses a back end that cannot run, before any time is spent on reading documents. */
    public void checkBackend() {
        try {
            if (backend == Backend.VECTOR) {
                backend.status();
            }
        } catch (UnsupportedOperationException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** Reads a value of p. */
    public static final class Exponent implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            if (Set.of("inf", "infinity", "∞").contains(text.toLowerCase(Locale.ROOT))) {
                return Double.POSITIVE_INFINITY;
            }
            if (!text.matches("\\d+(\\.\\d*)?([eE]\\+?\\d+)?") || Double.parseDouble(text) < 1) {
                throw new TypeConversionException("p is a number from 1 up, or inf, not '" + text + "'");
            }
            return Double.valueOf(text);
        }
    }
}
