package dev.pnorm.bench.quality;

import dev.pnorm.Feedback;
import dev.pnorm.Model;
import dev.pnorm.Query;
import dev.pnorm.Search;
import dev.pnorm.Weighting;
import dev.pnorm.bench.Bench;
import dev.pnorm.bench.Suite;
import dev.pnorm.cli.eval.Experiment;
import dev.pnorm.cli.eval.Measure;
import dev.pnorm.cli.eval.Run;
import dev.pnorm.cli.eval.Table;
import dev.pnorm.text.TextAnalysis;
import dev.pnorm.text.rewrite.PlainText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Measures rankings, not times, on the public collections. Its cases are boolean, feedback, plain and study. */
public final class QualitySuite implements Suite {
    private static final List<Measure> MEASURES = Measure.standard(100);
    private static final List<Double> EXPONENTS = List.of(1.0, 1.5, 2.0, 5.0, 9.0, Double.POSITIVE_INFINITY);
    private static final int HITS_READ = 10;

    @Override
    public void run(Bench bench) throws IOException {
        Path data = bench.data()
                .orElseThrow(() -> new IllegalArgumentException(
                        "quality needs the folder that holds cisi/, cacm/ and reviews/; give it with --data"));
        Path cisiFolder = data.resolve("cisi");
        JudgedCollection cisi = new JudgedCollection("CISI", cisiFolder, "CISI.ALL", "CISI.BLN", "CISI.REL");
        JudgedCollection reviews =
                new JudgedCollection("reviews", data.resolve("reviews"), "docs.jsonl", "queries.tsv", "qrels.txt");
        for (JudgedCollection collection : List.of(cisi, reviews)) {
            if (bench.wants("boolean")) {
                booleanQueries(bench, collection);
            }
            if (bench.wants("feedback")) {
                feedback(bench, collection);
            }
        }
        if (bench.wants("plain")) {
            prose(bench, new JudgedCollection("CISI", cisiFolder, "CISI.ALL", "CISI.QRY", "CISI.REL"));
            prose(bench, new JudgedCollection("CACM", data.resolve("cacm"), "cacm.all", "query.text", "qrels.text"));
        }
        if (bench.wants("study")) {
            Study.byQuery(bench, reviews);
            Study.withinCandidates(bench, reviews);
            Study.crossValidation(bench, cisi, reviews);
        }
    }

    private static void booleanQueries(Bench bench, JudgedCollection collection) {
        Experiment experiment = collection.experiment;
        Function<String, Search> standard = collection.at(Query.DEFAULT_P);
        Run strict =
                experiment.run("strict Boolean", standard.andThen(Search::query).andThen(Experiment::strictBoolean));
        Run bm25 = collection.bm25Run();
        List<Run> runs = new ArrayList<>(List.of(strict, bm25));
        runs.add(experiment.measure(
                "BM25, stock idf",
                id -> collection.bm25.rankAsStock(standard.apply(id).query())));
        EXPONENTS.forEach(p -> runs.add(experiment.run(Run.nameAt(p), collection.at(p))));
        for (Model model : List.of(Model.MMM, Model.PAICE)) {
            runs.add(experiment.run(model.toString(), standard.andThen(search -> search.model(model))));
        }
        TextAnalysis english = TextAnalysis.english();
        runs.add(collection.reindexed("p=2 stop words", english.withStopWords(), Weighting.SATURATED));
        runs.add(collection.reindexed("p=2 classic", english, Weighting.CLASSIC));
        runs.add(collection.reindexed("p=2 classic, stop words", english.withStopWords(), Weighting.CLASSIC));
        runs.add(collection.reindexed("p=2 binary", english, Weighting.BINARY));
        print(bench, collection.name + ", Boolean queries", runs);

        Run pnorm = experiment.run("p=2", standard);
        Feedback feedback = Feedback.on(collection.index);
        Run expanded = experiment.run("p=2 expanded", standard.andThen(search -> Search.of(feedback.expand(search))));
        print(bench, collection.name + ", the default", List.of(bm25, pnorm));
        print(bench, collection.name + ", expansion from the first 10 hits", List.of(pnorm, expanded));
    }

    private static void feedback(Bench bench, JudgedCollection collection) {
        Function<String, Search> standard = collection.at(Query.DEFAULT_P);
        Experiment rest = collection.experiment.afterReading(HITS_READ, standard);
        Feedback feedback = Feedback.on(collection.index);
        Function<Feedback, Function<String, Search>> refined =
                how -> id -> Search.of(rest.refine(id, standard.apply(id).query(), how));
        print(
                bench,
                collection.name + ", what remains after the first 10 hits",
                List.of(
                        rest.run("p=2", standard),
                        rest.run("feedback", refined.apply(feedback)),
                        rest.run("reweighting alone", refined.apply(feedback.terms(0)))));
    }

    private static void prose(Bench bench, JudgedCollection collection) {
        Experiment experiment = collection.experiment;
        Function<String, Query> plain = id -> PlainText.toQuery(collection.text(id), collection.index);
        // At p = 1 a term's weight is its count, which is how BM25 weighs a repeated word.
        Function<String, Query> counted = id -> PlainText.toQuery(collection.text(id), collection.index, 1);
        // The weight of phrases was chosen for p-norm, so BM25 gets to choose its own, on each collection.
        List<Run> runs = new ArrayList<>();
        for (double factor : List.of(0.01, 0.33, 0.67, 1.0)) {
            runs.add(experiment.measure(
                    "BM25, phrases x" + factor, id -> collection.bm25.rank(scalePhrases(counted.apply(id), factor))));
        }
        runs.sort(Comparator.comparingDouble(run -> -run.mean(Measure.MAP)));
        runs.add(experiment.measure("BM25, every word", id -> collection.bm25.rank(everyWord(collection.text(id)))));
        runs.add(experiment.run("plain", plain.andThen(Search::of)));
        print(bench, collection.name + ", prose queries", runs);
    }

    private static Query scalePhrases(Query query, double factor) {
        return query instanceof Query.Term term && term.text().contains(" ")
                ? query.weight(factor)
                : query.mapOperands(operand -> scalePhrases(operand, factor));
    }

    private static Query everyWord(String text) {
        List<Query> words = new ArrayList<>();
        TextAnalysis.english()
                .split(text, (word, length, start, end) -> words.add(Query.term(new String(word, 0, length))));
        return Query.or(1, words);
    }

    /** Prints the runs, compared with the first. */
    static void print(Bench bench, String title, List<Run> runs) {
        Run baseline = runs.get(0);
        String heading = title + " (" + baseline.rankings().size() + " queries, against " + baseline.name() + ")";
        print(bench, heading, Table.summary(runs, baseline, MEASURES));
    }

    static void print(Bench bench, String title, Table table) {
        bench.note(title);
        table.aligned().forEach(bench::note);
        bench.note("");
    }
}
