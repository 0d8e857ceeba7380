package dev.pnorm.text.matching;

import dev.pnorm.Document;
import dev.pnorm.Query;
import dev.pnorm.text.TextAnalysis;
import java.io.Closeable;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.core.WhitespaceTokenizer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.queries.intervals.IntervalQuery;
import org.apache.lucene.queries.intervals.Intervals;
import org.apache.lucene.queries.intervals.IntervalsSource;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.BytesRef;

/** Matches leaves with Lucene's interval queries. Each field has a twin with the words as written, for prefixes. */
final class LuceneMatcher implements Closeable {
    private static final TextAnalysis ANALYSIS = TextAnalysis.english();
    private static final String WRITTEN = ".written";

    private final DirectoryReader reader;

    LuceneMatcher(List<Document> documents) throws IOException {
        Directory directory = new ByteBuffersDirectory();
        try (Analyzer stems = ANALYSIS.toAnalyzer();
                IndexWriter writer = new IndexWriter(
                        directory, new IndexWriterConfig(stems).setMergePolicy(NoMergePolicy.INSTANCE))) {
            for (Document document : documents) {
                List<Field> fields = new ArrayList<>();
                document.fields().forEach((name, text) -> {
                    fields.add(new TextField(name, text, Field.Store.NO));
                    WhitespaceTokenizer written = new WhitespaceTokenizer();
                    written.setReader(new StringReader(String.join(" ", words(text))));
                    fields.add(new TextField(name + WRITTEN, written));
                });
                writer.addDocument(fields);
            }
        }
        reader = DirectoryReader.open(directory);
    }

    static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        ANALYSIS.split(text, (buffer, length, start, end) -> words.add(new String(buffer, 0, length)));
        return words;
    }

    /** Returns the documents that have the leaf in one of the fields. */
    Set<Integer> matches(Query leaf, List<String> fields) throws IOException {
        Set<Integer> documents = new HashSet<>();
        for (String field : fields) {
            for (IntervalsSource source : choices(leaf, field)) {
                for (ScoreDoc hit :
                        new IndexSearcher(reader).search(new IntervalQuery(field, source), reader.maxDoc()).scoreDocs) {
                    documents.add(hit.doc);
                }
            }
        }
        return documents;
    }

    /** Lucene keeps only minimal intervals, so an OR or an unordered pair is asked one choice at a time. */
    private static List<IntervalsSource> choices(Query leaf, String field) {
        List<IntervalsSource> choices = new ArrayList<>();
        if (leaf instanceof Query.Near near) {
            for (IntervalsSource one : choices(near.left(), field)) {
                for (IntervalsSource other : choices(near.right(), field)) {
                    choices.add(Intervals.maxgaps(near.distance() - 1, Intervals.ordered(one, other)));
                    choices.add(Intervals.maxgaps(near.distance() - 1, Intervals.ordered(other, one)));
                }
            }
        } else if (leaf instanceof Query.Or or) {
            or.operands().forEach(operand -> choices.addAll(choices(operand, field)));
        } else {
            choices.add(phrase(leaf instanceof Query.Phrase phrase ? phrase.parts() : List.of(leaf), field));
        }
        return choices;
    }

    private static IntervalsSource phrase(List<Query> parts, String field) {
        List<IntervalsSource> sources = new ArrayList<>();
        for (Query part : parts) {
            List<String> words =
                    words(part instanceof Query.Prefix prefix ? prefix.text() : ((Query.Term) part).text());
            words.forEach(word -> sources.add(Intervals.term(ANALYSIS.term(word))));
            if (part instanceof Query.Prefix) {
                IntervalsSource written = Intervals.prefix(new BytesRef(words.get(words.size() - 1)), 1000);
                sources.add(Intervals.or(
                        false, sources.remove(sources.size() - 1), Intervals.fixField(field + WRITTEN, written)));
            }
        }
        return Intervals.phrase(sources.toArray(IntervalsSource[]::new));
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
