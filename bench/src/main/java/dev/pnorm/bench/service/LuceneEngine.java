package dev.pnorm.bench.service;

import dev.pnorm.Document;
import dev.pnorm.bench.Cache;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.peer.LuceneIndexes;
import dev.pnorm.bench.peer.LuceneSearcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TieredMergePolicy;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.SearcherFactory;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.MMapDirectory;
import org.apache.lucene.store.NRTCachingDirectory;
import org.apache.lucene.util.IOUtils;

/** Lucene with near-real-time refresh: small segments stay in memory, and nothing is committed or synced. */
final class LuceneEngine implements Engine {
    private final Path folder = Cache.scratch();
    private final Directory directory;
    private final IndexWriter writer;
    private final SearcherManager searchers;
    private final List<Query> queries;
    private final int size;

    /** Starts from a copy of an index. */
    LuceneEngine(Path original, List<Query> queries) throws IOException {
        this.queries = queries;
        try (Directory source = new MMapDirectory(original)) {
            for (String name : source.listAll()) {
                // Lucene never changes a file, so a link is as good as a copy.
                if (!name.equals(IndexWriter.WRITE_LOCK_NAME)) {
                    Files.createLink(folder.resolve(name), original.resolve(name));
                }
            }
        }
        MMapDirectory mapped = new MMapDirectory(folder);
        mapped.setPreload(MMapDirectory.ALL_FILES);
        directory = new NRTCachingDirectory(mapped, 5, 60);
        writer = new IndexWriter(
                directory,
                LuceneIndexes.config().setMergePolicy(new TieredMergePolicy()).setCommitOnClose(false));
        size = writer.getDocStats().numDocs;
        searchers = new SearcherManager(DirectoryReader.open(writer), new SearcherFactory() {
            @Override
            public IndexSearcher newSearcher(IndexReader reader, IndexReader previous) {
                IndexSearcher searcher = new IndexSearcher(reader);
                searcher.setQueryCache(null);
                return searcher;
            }
        });
    }

    @Override
    public int search(int query) throws IOException {
        IndexSearcher searcher = searchers.acquire();
        try {
            return LuceneSearcher.top(searcher, queries.get(query % queries.size()), Traffic.K, null).length;
        } finally {
            searchers.release(searcher);
        }
    }

    @Override
    public void replace(List<Document> documents) throws IOException {
        for (Document document : documents) {
            writer.updateDocument(new Term(LuceneIndexes.ID, document.id()), LuceneIndexes.fields(document));
        }
        searchers.maybeRefreshBlocking();
    }

    @Override
    public void check() throws IOException {
        IndexSearcher searcher = searchers.acquire();
        try {
            Contest.require(searcher.getIndexReader().numDocs() == size, "Lucene gained or lost documents");
        } finally {
            searchers.release(searcher);
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(searchers, writer, directory);
        IOUtils.rm(folder);
    }
}
