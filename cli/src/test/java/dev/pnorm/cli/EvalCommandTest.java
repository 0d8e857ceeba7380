package dev.pnorm.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvalCommandTest {
    @TempDir
    Path folder;

    /** Strictly, q1 finds d1 and d2, and q2 finds d4. By p-norm they rank d2, d1, d3 and d4, d5. */
    @BeforeEach
    void writeCollection() throws IOException {
        write("docs.jsonl", """
                {"id": "d1", "weights": {"a": 0.6, "b": 0.6}}
                {"id": "d2", "weights": {"a": 0.7, "b": 0.7, "x": 1}}
                {"id": "d3", "weights": {"a": 0.9, "x": 1}}
                {"id": "d4", "weights": {"c": 0.9, "d": 0.9}}
                {"id": "d5", "weights": {"c": 0.9}}
                """);
        write("queries.tsv", "q1\ta AND b\nq2\tc AND d\n");
        write("qrels.txt", "q1 0 d2 1\nq1 0 d3 1\nq2 0 d4 1\n");
    }

    @Test
    void comparesWithStrictBoolean() {
        assertEquals(
                List.of(
                        "run                MAP    P@10  nDCG@10    nDCG   R@100  3-point    gain  better  worse  p-value",
                        "strict Boolean  0.6250  0.1000   0.6934  0.6934  0.7500   0.6667",
                        "p=2             0.9167  0.1500   0.9599  0.9599  1.0000   0.9444  +46.7%       1      0   0.5000"),
                eval().lines());
    }

    @Test
    void setsModelsAndExponentsSideBySide() {
        assertEquals(
                List.of("run", "strict Boolean", "p=1.5", "p=inf", "mmm:0.6,0.8", "fuzzy"),
                column(0, "-p", "1.5,inf", "--model", "mmm:0.6,0.8,fuzzy"));
        assertEquals(List.of("gain", "-31.8%", ""), column(7, "--baseline", "p=2"));
    }

    @Test
    void givesEachQueryAndCutsRankingsShort() {
        assertEquals(List.of("AP", "0.2500", "0.8333", "1.0000", "1.0000"), column(3, "--by-query"));
        assertEquals(List.of("AP", "0.0000", "0.5000", "1.0000", "1.0000"), column(3, "--by-query", "-k", 1));
    }

    @Test
    void measuresFeedbackOnWhatRemains() {
        assertEquals(List.of("MAP", "0.0000", "0.5000", "1.0000"), column(1, "--feedback", 1));
        assertTrue(eval("--feedback", 1).err().contains("no relevant document remains: q2"));
        eval("--feedback", 5).assertRefused("nothing to measure");
    }

    @Test
    void drawsCurves() throws Exception {
        Path svg = folder.resolve("curves.svg");
        eval("--svg", svg).lines();
        DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
        factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        String root = factory.newDocumentBuilder()
                .parse(svg.toFile())
                .getDocumentElement()
                .getTagName();
        assertEquals("svg", root);
        eval("--svg", folder.resolve("qrels.txt")).assertRefused("ends in .svg");
        eval("--svg", folder.resolve("no/curves.svg")).assertRefused("cannot write");
    }

    @Test
    void idsThatDoNotMeetAreNamed() throws IOException {
        write("qrels.txt", "q1 0 d2 1\nq1 0 gone 1\nq3 0 d4 1\n");
        String notes = eval().err();
        assertTrue(notes.contains("judged relevant: q2") && notes.contains("the queries: q3"), notes);
        assertTrue(notes.contains("counted as missed: gone"), notes);
        write("qrels.txt", "q1 0 D2 1\n");
        eval().assertRefused("none of the relevant documents (D2)");
        write("qrels.txt", "1 0 d2 1\n");
        eval().assertRefused("the queries are q1, q2, the judged ones 1");
    }

    @Test
    void aQueryIdStaysText() throws IOException {
        write("queries.tsv", "=1+1\ta\n");
        write("qrels.txt", "=1+1 0 d2 1\n");
        assertEquals("'=1+1", column(0, "--by-query").get(1));
    }

    @Test
    void refusesBadOptionsAndQueries() throws IOException {
        eval("--baseline", "bm25").assertRefused("there are strict Boolean, p=2");
        eval("-k", 0).assertRefused("from 1 up");
        write("queries.tsv", "q1\ta AND\n");
        eval().assertRefused("queries.tsv:1: query q1: at character 6");
    }

    private List<String> column(int column, Object... options) {
        return eval(Stream.concat(Stream.of(options), Stream.of("--format", "tsv"))
                        .toArray())
                .lines()
                .stream()
                .map(line -> line.split("\t", -1)[column])
                .toList();
    }

    private Run eval(Object... options) {
        Stream<Object> call = Stream.of(
                "eval",
                folder.resolve("docs.jsonl"),
                "--queries",
                folder.resolve("queries.tsv"),
                "--qrels",
                folder.resolve("qrels.txt"));
        return Run.of(Stream.concat(call, Stream.of(options)).toArray());
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }
}
