package dev.pnorm.bench.peer;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TopScoreDocCollectorManager;
import org.apache.lucene.store.MMapDirectory;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** A Lucene index opened for speed: memory-mapped and preloaded, BM25, no query cache, no exact count of hits. */
public final class LuceneSearcher implements Closeable {
    private final MMapDirectory directory;
    private final DirectoryReader reader;
    private final IndexSearcher searcher;

    /** Opens the index in a folder. */
    public LuceneSearcher(Path folder) throws IOException {
        // Prefixes are expanded in full, as pnorm expands them.
        IndexSearcher.setMaxClauseCount(Integer.MAX_VALUE);
        directory = new MMapDirectory(folder);
        directory.setPreload(MMapDirectory.ALL_FILES);
        reader = DirectoryReader.open(directory);
        searcher = new IndexSearcher(reader);
        searcher.setQueryCache(null);
    }

    /** Returns the searcher. */
    public IndexSearcher searcher() {
        return searcher;
    }

    /** Returns the best k documents. */
    public ScoreDoc[] top(Query query, int k) throws IOException {
        return top(query, k, null);
    }

    /** Returns the best k documents that follow a hit. Lucene may skip from the moment that it has k. */
    public ScoreDoc[] top(Query query, int k, @Nullable ScoreDoc after) throws IOException {
        return top(searcher, query, k, after);
    }

    /** Does the same with any searcher. */
    @SuppressWarnings("deprecation") // Only this constructor tells Lucene 9 that one thread collects.
    public static ScoreDoc[] top(IndexSearcher searcher, Query query, int k, @Nullable ScoreDoc after)
            throws IOException {
        return searcher.search(query, new TopScoreDocCollectorManager(k, after, k, false)).scoreDocs;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(reader, directory);
    }
}
