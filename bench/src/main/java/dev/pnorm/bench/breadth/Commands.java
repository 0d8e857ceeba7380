package dev.pnorm.bench.breadth;

import dev.pnorm.Query;
import dev.pnorm.bench.Bench;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.Task;
import dev.pnorm.bench.peer.LuceneIndexes;
import dev.pnorm.bench.peer.LuceneQueries;
import dev.pnorm.bench.peer.PnormIndexes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;

/** One search by {@code bin/pnorm}, from start to exit, beside the least program that does the same with Lucene. */
public final class Commands extends SizedContest {
    private static final String CISI = "command-file/cisi";

    /** Runs nothing yet. */
    public Commands(Inputs inputs) {
        super(inputs);
    }

    static List<String> cases(Inputs inputs) {
        List<String> cases = new ArrayList<>(
                List.of("command-file/small", "command-file/usual", "command-index/small", "command-index/large"));
        inputs.data().map(Commands::cisi).filter(Files::exists).ifPresent(file -> cases.add(0, CISI));
        return cases;
    }

    private static Path cisi(Path data) {
        return data.resolve("cisi/CISI.ALL");
    }

    @Override
    public void check(String caseName) throws IOException, InterruptedException {
        long ours = lines(command(caseName, true));
        long theirs = lines(command(caseName, false));
        Contest.require(ours == theirs, "%d hits, Lucene %d, in %s", ours, theirs, caseName);
    }

    @Override
    public Task task(String caseName, String contender) throws IOException {
        List<String> command = command(caseName, contender.equals(OURS));
        return Task.of(() -> lines(command));
    }

    private List<String> command(String caseName, boolean ours) throws IOException {
        String source = source(caseName, ours).toString();
        String query = caseName.equals(CISI)
                ? "(library OR catalog) AND automation"
                : queries("nested").get(0).toString();
        if (ours) {
            return List.of(
                    System.getProperty("pnorm.root") + "/bin/pnorm", "search", source, query, "--format", "trec");
        }
        List<String> command = Bench.javaCommand(
                WithLucene.class,
                "-XX:+UseSerialGC",
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:+UseTransparentHugePages");
        command.addAll(List.of(source, query));
        return command;
    }

    private Path source(String caseName, boolean ours) throws IOException {
        if (caseName.equals(CISI)) {
            return cisi(inputs.data().orElseThrow());
        }
        var corpus = Size.of(caseName).corpus(inputs);
        if (Size.feature(caseName).equals("command-file")) {
            return Readers.file(corpus, "tsv");
        }
        return ours ? PnormIndexes.cached(corpus) : LuceneIndexes.cached(corpus);
    }

    private static long lines(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        Contest.require(process.waitFor() == 0, "%s failed", String.join(" ", command));
        return output.lines().count();
    }

    /** Prints the best hits for a query in a Lucene index or a file of documents. */
    public static final class WithLucene {
        private WithLucene() {}

        /** Takes the source and the query. */
        public static void main(String[] arguments) throws IOException {
            Path source = Path.of(arguments[0]);
            boolean indexed = Files.isDirectory(source);
            Directory directory = indexed ? FSDirectory.open(source) : new ByteBuffersDirectory();
            if (!indexed) {
                try (IndexWriter writer = new IndexWriter(directory, LuceneIndexes.config())) {
                    Inputs.forEachDocument(source, LuceneIndexes.adder(writer));
                }
            }
            IndexSearcher searcher = new IndexSearcher(DirectoryReader.open(directory));
            for (ScoreDoc hit : searcher.search(LuceneQueries.TEXT.should(Query.parse(arguments[1])), K).scoreDocs) {
                System.out.println(searcher.storedFields().document(hit.doc).get(LuceneIndexes.ID) + " " + hit.score);
            }
        }
    }
}
