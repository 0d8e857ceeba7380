package dev.pnorm.bench.breadth;

import dev.pnorm.Document;
import dev.pnorm.Index;
import dev.pnorm.Query;
import dev.pnorm.bench.Cache;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.Task;
import dev.pnorm.bench.peer.Corpus;
import dev.pnorm.bench.peer.LuceneIndexes;
import dev.pnorm.bench.peer.LuceneSearcher;
import dev.pnorm.bench.peer.PnormIndexes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOUtils;

/**
 * Indexing documents that are on the heap, saving an index and opening it. Lucene saves by copying its finished files
 * and committing them, and opens by mapping them and verifying their checksums, as pnorm verifies its own.
 */
public final class Storage extends SizedContest {
    static final String INDEX = "index";
    static final String SAVE = "save";
    static final String OPEN = "open";

    private final Path scratch;

    /** Makes a folder to write in. */
    public Storage(Inputs inputs) throws IOException {
        super(inputs);
        scratch = Cache.scratch();
    }

    @Override
    public void check(String caseName) throws IOException {
        Index index = rivals(caseName).pnorm();
        Path file = scratch.resolve("checked");
        index.save(file);
        Index opened = Index.open(file);
        for (Query query : queries("nested")) {
            Contest.require(opened.search(query, K).equals(index.search(query, K)), "saving changes %s", query);
        }
        rivals(caseName).check(queries("nested"), K);
    }

    @Override
    public Task task(String caseName, String contender) throws IOException {
        Corpus corpus = Size.of(caseName).corpus(inputs);
        Path saved = scratch.resolve(Size.of(caseName).name());
        boolean ours = contender.equals(OURS);
        return switch (Size.feature(caseName)) {
            case INDEX -> {
                List<Document> documents = new ArrayList<>();
                corpus.documents().forEach(documents::add);
                Corpus onHeap = new Corpus(corpus.key(), false, documents::forEach);
                yield Task.of(() -> ours ? PnormIndexes.build(onHeap, true) : luceneIndex(onHeap));
            }
            case SAVE ->
                ours
                        ? save(rivals(caseName).pnorm(), saved)
                        : luceneSave(LuceneIndexes.cached(corpus), saved.resolveSibling("copy"));
            default -> ours ? open(PnormIndexes.cached(corpus)) : luceneOpen(LuceneIndexes.cached(corpus));
        };
    }

    private static Task save(Index index, Path file) {
        return Task.of(() -> {
            index.save(file);
            return file;
        });
    }

    private static Task open(Path file) {
        return Task.of(() -> Index.open(file));
    }

    private static Directory luceneIndex(Corpus corpus) throws IOException {
        Directory memory = new ByteBuffersDirectory();
        try (IndexWriter writer = new IndexWriter(memory, LuceneIndexes.config())) {
            corpus.documents().forEach(LuceneIndexes.adder(writer));
        }
        return memory;
    }

    private static Task luceneSave(Path from, Path to) {
        return Task.of(() -> {
            IndexWriterConfig replacing = LuceneIndexes.config().setOpenMode(IndexWriterConfig.OpenMode.CREATE);
            try (Directory source = FSDirectory.open(from);
                    Directory target = FSDirectory.open(to);
                    IndexWriter writer = new IndexWriter(target, replacing)) {
                return writer.addIndexes(source);
            }
        });
    }

    private static Task luceneOpen(Path folder) {
        return Task.of(() -> {
            try (LuceneSearcher index = new LuceneSearcher(folder)) {
                for (LeafReaderContext segment :
                        index.searcher().getIndexReader().leaves()) {
                    segment.reader().checkIntegrity();
                }
                return index;
            }
        });
    }

    @Override
    public void close() throws IOException {
        super.close();
        IOUtils.rm(scratch);
    }
}
