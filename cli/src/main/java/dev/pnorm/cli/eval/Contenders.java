package dev.pnorm.cli.eval;

import dev.pnorm.Model;
import dev.pnorm.Query;
import dev.pnorm.Search;
import dev.pnorm.cli.RankingOptions;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that say which ways of ranking are compared. */
final class Contenders {
    @Option(
            names = "-p",
            paramLabel = "P",
            split = ",",
            converter = RankingOptions.Exponent.class,
            description = "Values of p to compare, as in 1,2,5,inf. Default: 2.")
    private List<Double> exponents = new ArrayList<>();

    @Option(
            names = "--model",
            paramLabel = "M",
            split = ",(?![\\d.])",
            splitSynopsisLabel = ",",
            description = "Models to compare, of pnorm (default), boolean, vector, fuzzy, mmm and paice.")
    private List<Model> models = new ArrayList<>();

    @Option(names = "--strict", description = "Rank only the documents that satisfy a query as plain Boolean logic.")
    private boolean strict;

    /** One way of ranking, with the p of the operators that name none. */
    record Contender(String name, Model model, double p, boolean strict) {
        Search search(Query query) {
            Search search = Search.of(query).model(model);
            return strict ? search.strict() : search;
        }
    }

    /** Returns p-norm at each p, if it is wanted, and then the other models. */
    List<Contender> list(double defaultP) {
        List<Contender> all = new ArrayList<>();
        if (models.isEmpty() || models.contains(Model.PNORM) || !exponents.isEmpty()) {
            for (double p : exponents.isEmpty() ? List.of(defaultP) : exponents) {
                all.add(new Contender(Run.nameAt(p), Model.PNORM, p, strict));
            }
        }
        for (Model model : models) {
            if (!model.equals(Model.PNORM)) {
                all.add(new Contender(model.toString(), model, defaultP, strict));
            }
        }
        return all.stream().distinct().toList();
    }
}
