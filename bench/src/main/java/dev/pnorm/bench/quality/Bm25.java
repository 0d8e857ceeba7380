package dev.pnorm.bench.quality;

import dev.pnorm.Document;
import dev.pnorm.Index;
import dev.pnorm.Query;
import dev.pnorm.bench.peer.LuceneIndexes;
import dev.pnorm.bench.peer.LuceneQueries;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.search.CollectionStatistics;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.TermStatistics;
import org.apache.lucene.search.similarities.BM25Similarity;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;

/** Lucene's BM25 over the terms that a query wants, with pnorm's analysis. */
final class Bm25 {
    private final Index index;
    private final IndexSearcher stock;
    private final IndexSearcher withoutIdf;

    /** Takes the documents in the order of the index, so that Lucene numbers them alike. */
    Bm25(List<Document> documents, Index index) throws IOException {
        Directory directory = new ByteBuffersDirectory();
        try (IndexWriter writer = new IndexWriter(directory, LuceneIndexes.config())) {
            documents.forEach(LuceneIndexes.adder(writer));
        }
        IndexSearcher.setMaxClauseCount(Integer.MAX_VALUE);
        this.index = index;
        this.stock = new IndexSearcher(DirectoryReader.open(directory));
        this.withoutIdf = new IndexSearcher(stock.getIndexReader());
        withoutIdf.setSimilarity(new WithoutIdf());
    }

    /** Returns the whole ranking as Lucene gives it by default. */
    List<String> rankAsStock(Query query) {
        return rank(stock, query);
    }

    /**
     * Returns the whole ranking when a phrase or a prefix has the idf of its own matches. Lucene adds up the idf of all
     * its words and expansions, which lets one truncated phrase outweigh the rest of a reviewer's strategy.
     */
    List<String> rank(Query query) {
        return rank(withoutIdf, boostedByIdf(query));
    }

    private Query boostedByIdf(Query query) {
        if (query instanceof Query.Term || query instanceof Query.Prefix || query instanceof Query.Phrase) {
            int matches = index.count(query);
            return query.weight(Math.log(1 + (index.size() - matches + 0.5) / (matches + 0.5)));
        }
        return query.mapOperands(this::boostedByIdf);
    }

    private List<String> rank(IndexSearcher searcher, Query query) {
        try {
            return Arrays.stream(searcher.search(LuceneQueries.TEXT.should(query), index.size()).scoreDocs)
                    .map(hit -> index.id(hit.doc))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class WithoutIdf extends BM25Similarity {
        private static final Explanation ONE = Explanation.match(1, "the idf is in the boost");

        @Override
        public Explanation idfExplain(CollectionStatistics collection, TermStatistics term) {
            return ONE;
        }

        @Override
        public Explanation idfExplain(CollectionStatistics collection, TermStatistics[] terms) {
            return ONE;
        }
    }
}
