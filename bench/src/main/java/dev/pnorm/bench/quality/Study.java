package dev.pnorm.bench.quality;

import dev.pnorm.Hit;
import dev.pnorm.Query;
import dev.pnorm.Search;
import dev.pnorm.bench.Bench;
import dev.pnorm.cli.eval.Measure;
import dev.pnorm.cli.eval.Run;
import dev.pnorm.cli.eval.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Asks where p-norm loses to BM25 on reviewers' strategies, and whether another default would do better. */
final class Study {
    private static final List<Double> AND_EXPONENTS = List.of(1.0, 2.0, 5.0, 9.0, 20.0);
    private static final List<Double> OR_EXPONENTS = List.of(1.0, 1.5, 2.0, 5.0, Double.POSITIVE_INFINITY);

    private Study() {}

    /**
     * Sets each query's result beside the suspected cause of a loss: wide ORs, whose values are so low that the AND above
     * them is nearly their mean. "as mean" is the average precision when that AND is replaced by the mean.
     */
    static void byQuery(Bench bench, JudgedCollection collection) {
        Run bm25 = collection.bm25Run();
        Run standard = collection.experiment.run("p=2", collection.at(2));
        List<Run> runs = List.of(
                bm25,
                standard,
                run(collection, "as mean", 1, 2),
                collection.experiment.run("p=5", collection.at(5)),
                run(collection, "OR^inf", 2, Double.POSITIVE_INFINITY));
        List<String> header = new ArrayList<>(List.of("query", "relevant", "widest OR", "best score"));
        runs.forEach(run -> header.add(run.name()));
        Table table = new Table(header);
        for (String id : collection.experiment.queries()) {
            Search search = collection.at(2).apply(id);
            List<String> row = new ArrayList<>(List.of(
                    id,
                    Integer.toString(standard.ranking(id).relevant()),
                    Integer.toString(widestOr(search.query())),
                    Table.figure(collection.index.search(search).get(0).score())));
            runs.forEach(run -> row.add(Table.figure(run.ranking(id).averagePrecision())));
            table.add(row);
        }
        QualitySuite.print(bench, collection.name + ", average precision by query", table);
    }

    /** Ranks only the records that each review screened, which its real search had already narrowed to the topic. */
    static void withinCandidates(Bench bench, JudgedCollection collection) {
        List<Run> runs = new ArrayList<>();
        BiConsumer<String, Function<String, List<String>>> add =
                (name, ranker) -> runs.add(collection.experiment.measure(
                        name,
                        id -> ranker.apply(id).stream()
                                .filter(collection.judgments.of(id)::containsKey)
                                .toList()));
        add.accept("BM25", id -> collection.bm25.rank(Query.parse(collection.text(id))));
        for (double p : List.of(2.0, 5.0)) {
            add.accept(
                    Run.nameAt(p),
                    id -> collection.index.search(collection.at(p).apply(id).top(Integer.MAX_VALUE)).stream()
                            .map(Hit::id)
                            .toList());
        }
        QualitySuite.print(bench, collection.name + ", each among its own screened records", runs);
    }

    /** Tries a p for AND and another for OR, and tests the pair that is best on each collection on the other. */
    static void crossValidation(Bench bench, JudgedCollection one, JudgedCollection other) {
        Map<String, Run> oneGrid = grid(bench, one);
        Map<String, Run> otherGrid = grid(bench, other);
        heldOut(bench, one.name, oneGrid, other, otherGrid);
        heldOut(bench, other.name, otherGrid, one, oneGrid);
    }

    private static void heldOut(
            Bench bench, String tunedOn, Map<String, Run> tuning, JudgedCollection held, Map<String, Run> heldGrid) {
        Run best = tuning.values().stream()
                .max(Comparator.comparingDouble(run -> run.mean(Measure.MAP)))
                .orElseThrow();
        List<Run> runs = List.of(heldGrid.get(name(2, 2)), heldGrid.get(best.name()));
        QualitySuite.print(bench, held.name + ", at the p that are best on " + tunedOn, runs);
    }

    private static Map<String, Run> grid(Bench bench, JudgedCollection collection) {
        Map<String, Run> runs = new TreeMap<>();
        List<String> header = new ArrayList<>(List.of("MAP"));
        OR_EXPONENTS.forEach(or -> header.add("OR " + Run.nameAt(or)));
        Table table = new Table(header);
        for (double and : AND_EXPONENTS) {
            List<String> row = new ArrayList<>(List.of("AND " + Run.nameAt(and)));
            for (double or : OR_EXPONENTS) {
                Run run = run(collection, name(and, or), and, or);
                runs.put(run.name(), run);
                row.add(Table.figure(run.mean(Measure.MAP)));
            }
            table.add(row);
        }
        QualitySuite.print(bench, collection.name + ", by the p of each kind of operator", table);
        return runs;
    }

    private static String name(double and, double or) {
        return String.format(Locale.ROOT, "AND %s, OR %s", Run.nameAt(and), Run.nameAt(or));
    }

    private static Run run(JudgedCollection collection, String name, double and, double or) {
        return collection.experiment.run(name, id -> Search.of(withP(Query.parse(collection.text(id)), and, or)));
    }

    private static Query withP(Query query, double andP, double orP) {
        Query mapped = query.mapOperands(operand -> withP(operand, andP, orP));
        if (mapped instanceof Query.And and) {
            return Query.and(andP, and.operands());
        }
        return mapped instanceof Query.Or or ? Query.or(orP, or.operands()) : mapped;
    }

    private static int widestOr(Query query) {
        if (query instanceof Query.Or or) {
            return or.operands().stream()
                    .mapToInt(Study::widestOr)
                    .reduce(or.operands().size(), Math::max);
        }
        return query instanceof Query.And and
                ? and.operands().stream().mapToInt(Study::widestOr).reduce(0, Math::max)
                : 0;
    }
}
