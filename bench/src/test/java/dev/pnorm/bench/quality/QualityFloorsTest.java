package dev.pnorm.bench.quality;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pnorm.Feedback;
import dev.pnorm.Search;
import dev.pnorm.cli.eval.Experiment;
import dev.pnorm.cli.eval.Run;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rankings are the same on every machine, so unlike times they can be held to their floors in a test. */
class QualityFloorsTest {
    @ParameterizedTest
    @CsvSource({"cisi, CISI.ALL, CISI.BLN, CISI.REL", "reviews, docs.jsonl, queries.tsv, qrels.txt"})
    void booleanQueriesAndFeedback(String name, String documents, String queries, String judgments) throws IOException {
        String data = System.getenv("PNORM_DATA");
        if (data == null) {
            System.err.println("Left out the floors of ranking quality on " + name + ": PNORM_DATA is not set.");
        }
        assumeTrue(data != null);
        JudgedCollection collection = new JudgedCollection(name, Path.of(data, name), documents, queries, judgments);
        var standard = collection.at(2);
        Experiment whole = collection.experiment;
        Run pnorm = whole.run("p=2", standard);
        assertGain(
                1.2,
                pnorm,
                whole.run(
                        "strict",
                        id -> Experiment.strictBoolean(standard.apply(id).query())));
        assertGain(0.2, pnorm, collection.bm25Run());

        Experiment rest = whole.afterReading(10, standard);
        Feedback feedback = Feedback.on(collection.index);
        Run refined = rest.run(
                "feedback", id -> Search.of(rest.refine(id, standard.apply(id).query(), feedback)));
        assertGain(0.15, refined, rest.run("p=2", standard));
    }

    private static void assertGain(double floor, Run run, Run baseline) {
        double gain = run.gainOver(baseline);
        assertTrue(gain >= floor, run.name() + " gains " + gain + " over " + baseline.name());
    }
}
