package dev.pnorm.bench.scale;

import dev.pnorm.Index;
import dev.pnorm.bench.Bench;
import dev.pnorm.bench.Cache;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.Suite;
import dev.pnorm.bench.Task;
import dev.pnorm.bench.peer.Corpus;
import dev.pnorm.bench.peer.LuceneIndexes;
import dev.pnorm.bench.peer.LuceneSearcher;
import dev.pnorm.bench.peer.PnormIndexes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOUtils;

/** The time that indexing takes beside Lucene, and the heap that it needs and keeps. */
public final class IndexingSuite implements Suite {
    private static final int MEGABYTE = 1 << 20;

    @Override
    public void run(Bench bench) throws Exception {
        bench.compare(FileToDisk.class, List.of("index")).once().against("lucene");
        if (bench.wants("heap")) {
            Bench.progress("weighing the index without positions");
            bench.note(describe(
                    "without positions",
                    Footprint.measure(Footprint.CORPUS, false).orElseThrow()));
        }
        if (bench.wants("peak")) {
            Bench.progress("weighing the index with positions");
            Footprint whole = Footprint.measure(Footprint.CORPUS, true).orElseThrow();
            bench.note(describe("with positions", whole));
            long limit = (2 * whole.bytes() + whole.bytesBefore()) / MEGABYTE;
            Bench.progress("indexing in a heap of twice that");
            boolean fits = Footprint.measure(Footprint.CORPUS, true, "-Xmx" + limit + "m")
                    .isPresent();
            bench.note("indexing in twice that heap (-Xmx" + limit + "m): " + (fits ? "succeeds" : "OUT OF MEMORY"));
        }
    }

    private static String describe(String kind, Footprint index) {
        return String.format(
                Locale.ROOT,
                "%s: %,d MB of heap for %,d postings, %.2f bytes each",
                kind,
                index.bytes() / MEGABYTE,
                index.postings(),
                (double) index.bytes() / index.postings());
    }

    /** From the corpus's file to a durable index with positions, on one thread. Lucene is spared the final merge. */
    public static final class FileToDisk implements Contest {
        private final Corpus corpus;
        private final Path scratch;

        /** Makes a folder to write in. */
        public FileToDisk(Inputs inputs) throws IOException {
            corpus = Corpus.of(inputs.corpus());
            scratch = Cache.scratch();
        }

        @Override
        public void check(String caseName) throws IOException {
            Index ours = PnormIndexes.open(corpus);
            try (LuceneSearcher lucene = new LuceneSearcher(LuceneIndexes.cached(corpus))) {
                IndexReader theirs = lucene.searcher().getIndexReader();
                long postings = theirs.getSumDocFreq(LuceneIndexes.BODY);
                Contest.require(
                        ours.size() == theirs.numDocs(), "%d documents, Lucene %d", ours.size(), theirs.numDocs());
                Contest.require(ours.postings() == postings, "%d postings, Lucene %d", ours.postings(), postings);
            }
        }

        @Override
        public Task task(String caseName, String contender) {
            return Task.of(() -> {
                Path folder = Files.createTempDirectory(scratch, contender);
                if (contender.equals(OURS)) {
                    PnormIndexes.build(corpus, true).save(folder.resolve("index"));
                    return folder;
                }
                try (Directory directory = FSDirectory.open(folder);
                        IndexWriter writer = new IndexWriter(
                                directory, LuceneIndexes.config().setMergeScheduler(new SerialMergeScheduler()))) {
                    corpus.documents().forEach(LuceneIndexes.adder(writer));
                }
                return folder;
            });
        }

        @Override
        public void close() throws IOException {
            IOUtils.rm(scratch);
        }
    }
}
