package dev.pnorm.lucene;

import dev.pnorm.Query;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.tests.util.TestUtil;

/** Random words and queries, and indexes whose documents keep the order they were given in. */
final class Samples {
    static final int VOCABULARY = 400;

    private static final double[] EXPONENTS = {1, 2, 2, 2, 2.7, 3, 9, Double.POSITIVE_INFINITY};

    private Samples() {}

    /** Returns a word by Zipf's law. */
    static String word(Random random) {
        return "w" + (int) Math.pow(VOCABULARY, random.nextDouble());
    }

    static List<String> words(Random random, int most) {
        return IntStream.range(0, random.nextInt(most + 1))
                .mapToObj(i -> word(random))
                .toList();
    }

    static Query query(Random random, int depth) {
        if (random.nextInt(10) == 0) {
            return Query.not(query(random, depth));
        }
        if (depth == 0 || random.nextInt(6) == 0) {
            return Query.term(random.nextInt(30) == 0 ? "absent" : word(random));
        }
        List<Query> operands = new ArrayList<>();
        for (int i = 2 + random.nextInt(4); i > 0; i--) {
            Query operand = query(random, depth - 1);
            operands.add(random.nextInt(4) == 0 ? operand.weight(0.25 + 3 * random.nextDouble()) : operand);
        }
        double p = EXPONENTS[random.nextInt(EXPONENTS.length)];
        return random.nextBoolean() ? Query.and(p, operands) : Query.or(p, operands);
    }

    /** Indexes the documents in memory, with the default codec because it is the one with impacts. */
    static DirectoryReader index(Analyzer analyzer, List<Document> documents, int perSegment, int... deleted)
            throws IOException {
        Directory directory = new ByteBuffersDirectory();
        IndexWriterConfig config = new IndexWriterConfig(analyzer)
                .setCodec(TestUtil.getDefaultCodec())
                .setMergePolicy(NoMergePolicy.INSTANCE)
                .setRAMBufferSizeMB(256)
                .setMaxBufferedDocs(perSegment);
        try (IndexWriter writer = new IndexWriter(directory, config)) {
            for (Document document : documents) {
                writer.addDocument(document);
            }
            try (DirectoryReader current = DirectoryReader.open(writer)) {
                for (int doc : deleted) {
                    writer.tryDeleteDocument(current, doc);
                }
            }
        }
        return DirectoryReader.open(directory);
    }

    /** Returns every hit, best first. */
    static ScoreDoc[] all(IndexSearcher searcher, org.apache.lucene.search.Query query) throws IOException {
        return searcher.search(query, Math.max(1, searcher.getIndexReader().maxDoc())).scoreDocs;
    }

    /** Returns documents and exact scores in a form that compares and prints well. */
    static List<String> described(ScoreDoc[] hits) {
        return Arrays.stream(hits).map(hit -> hit.doc + "=" + hit.score).toList();
    }
}
