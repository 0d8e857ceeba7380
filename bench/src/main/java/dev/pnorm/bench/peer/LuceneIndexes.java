package dev.pnorm.bench.peer;

import dev.pnorm.Document;
import dev.pnorm.bench.Cache;
import dev.pnorm.text.TextAnalysis;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.DelegatingAnalyzerWrapper;
import org.apache.lucene.document.FeatureField;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogByteSizeMergePolicy;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.Version;

/** Puts documents into Lucene: all text in one field with pnorm's analysis, and weights as FeatureFields. */
public final class LuceneIndexes {
    /** The field of all text. */
    public static final String BODY = "body";

    /** The field of the id, indexed and stored. */
    public static final String ID = "id";

    /** The default analysis, with a gap between fields that no phrase crosses. */
    public static final Analyzer ANALYZER = new DelegatingAnalyzerWrapper(Analyzer.GLOBAL_REUSE_STRATEGY) {
        private final Analyzer english = TextAnalysis.english().toAnalyzer();

        @Override
        protected Analyzer getWrappedAnalyzer(String field) {
            return english;
        }

        @Override
        public int getPositionIncrementGap(String field) {
            return 1000;
        }
    };

    /** Far above Lucene's default of 16, as its manual advises for bulk indexing. */
    private static final int BUFFER_MEGABYTES = 512;

    private static final String ANALYSIS_CLASSES = "dev/pnorm/text/(LuceneChain|Folding).*";

    private LuceneIndexes() {}

    /** Returns the folder of the corpus's index: one merged segment, in the corpus's order. */
    public static Path cached(Corpus corpus) throws IOException {
        String analysis = corpus.weighted() ? "" : "-" + Cache.keyOfCode(TextAnalysis.class, ANALYSIS_CLASSES);
        String name = corpus.key() + "-lucene-" + Version.LATEST + analysis;
        return Cache.entry(name, folder -> {
            try (Directory directory = FSDirectory.open(folder);
                    IndexWriter writer = new IndexWriter(directory, config())) {
                corpus.documents().forEach(adder(writer));
                writer.forceMerge(1);
            }
        });
    }

    /** Returns settings for fast bulk indexing. Only neighbouring segments merge, so documents keep their order. */
    public static IndexWriterConfig config() {
        return new IndexWriterConfig(ANALYZER)
                .setRAMBufferSizeMB(BUFFER_MEGABYTES)
                .setUseCompoundFile(false)
                .setMergePolicy(new LogByteSizeMergePolicy());
    }

    /** Returns what adds a document to the writer. */
    public static Consumer<Document> adder(IndexWriter writer) {
        return document -> {
            try {
                writer.addDocument(fields(document));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    /** Returns the document as Lucene takes it. */
    public static List<Field> fields(Document document) {
        List<Field> fields = new ArrayList<>();
        fields.add(new StringField(ID, document.id(), Field.Store.YES));
        document.fields().values().forEach(text -> fields.add(new TextField(BODY, text, Field.Store.NO)));
        document.keywords()
                .forEach((name, values) ->
                        values.forEach(value -> fields.add(new StringField(name, value, Field.Store.NO))));
        document.weights().forEach((term, weight) -> fields.add(new FeatureField(BODY, term, weight)));
        return fields;
    }
}
