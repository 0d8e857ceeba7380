package dev.pnorm.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Mean average precision on public collections, worked out here from the run that the search command prints. */
class RankingQualityTest {
    private final String data = System.getenv("PNORM_DATA");

    @BeforeEach
    void needsTheCollections() {
        if (data == null) {
            System.err.println("Left out a check of ranking quality on CISI or the reviews: PNORM_DATA is not set.");
        }
        assumeTrue(data != null);
    }

    @Test
    void cisiByDefaultAndAsEvalReportsIt() throws IOException {
        double map = cisi();
        assertTrue(map >= 0.22, "MAP " + map);
        List<String> report = Run.of(
                        "eval",
                        Path.of(data, "cisi/CISI.ALL"),
                        "--queries",
                        Path.of(data, "cisi/CISI.BLN"),
                        "--qrels",
                        Path.of(data, "cisi/CISI.REL"),
                        "--format=tsv")
                .lines();
        assertEquals(map, Double.parseDouble(report.get(2).split("\t")[1]), 0.00005);
    }

    @Test
    void cisiGainsWhatWasPublished() throws IOException {
        double gain = cisi("--weighting=classic", "--stop-words=english") / cisi("-p=inf", "--weighting=binary") - 1;
        assertTrue(gain >= 0.79, "gain " + gain);
    }

    @Test
    void theReviewStrategiesRunAsWritten() throws IOException {
        List<String> run = search("reviews/docs.jsonl", "reviews/queries.tsv");
        double map = map(run, rows("reviews/qrels.txt").filter(row -> !row[3].equals("0")), 2, 10);
        assertTrue(map >= 0.22, "MAP " + map);
    }

    private double cisi(String... options) throws IOException {
        return map(search("cisi/CISI.ALL", "cisi/CISI.BLN", options), rows("cisi/CISI.REL"), 1, 35);
    }

    private List<String> search(String documents, String queries, String... options) {
        Stream<Object> call = Stream.of(
                "search", Path.of(data, documents), "--queries", Path.of(data, queries), "-k=100000", "--format=trec");
        return Run.of(Stream.concat(call, Stream.of(options)).toArray()).lines();
    }

    private Stream<String[]> rows(String file) throws IOException {
        return Files.readAllLines(Path.of(data, file)).stream()
                .map(line -> line.strip().split("\\s+"));
    }

    private static double map(List<String> run, Stream<String[]> relevantRows, int documentColumn, int queries) {
        Map<String, Set<String>> relevant = new HashMap<>();
        relevantRows.forEach(row ->
                relevant.computeIfAbsent(row[0], query -> new HashSet<>()).add(row[documentColumn]));
        Map<String, Integer> found = new HashMap<>();
        double sum = 0;
        for (String line : run) {
            String[] hit = line.split(" ");
            Set<String> wanted = relevant.get(hit[0]);
            if (wanted.contains(hit[2])) {
                sum += found.merge(hit[0], 1, Integer::sum) / Double.parseDouble(hit[3]) / wanted.size();
            }
        }
        return sum / queries;
    }
}
