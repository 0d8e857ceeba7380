package dev.pnorm.bench.quality;

import dev.pnorm.Document;
import dev.pnorm.Index;
import dev.pnorm.IndexBuilder;
import dev.pnorm.Query;
import dev.pnorm.Search;
import dev.pnorm.Weighting;
import dev.pnorm.cli.eval.Experiment;
import dev.pnorm.cli.eval.Judgments;
import dev.pnorm.cli.eval.Run;
import dev.pnorm.text.TextAnalysis;
import dev.pnorm.text.io.DocumentReader;
import dev.pnorm.text.io.QueryFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Documents, queries and judgments, indexed in memory by pnorm and by Lucene with the same analysis. */
final class JudgedCollection {
    final String name;
    final Index index;
    final Judgments judgments;
    final Experiment experiment;
    final Bm25 bm25;

    private final List<Document> documents = new ArrayList<>();
    private final Map<String, String> texts = new LinkedHashMap<>();

    JudgedCollection(String name, Path folder, String documentFile, String queryFile, String judgmentFile)
            throws IOException {
        this.name = name;
        DocumentReader.standard().read(folder.resolve(documentFile), documents::add);
        QueryFile.read(folder.resolve(queryFile)).forEach(entry -> texts.put(entry.id(), entry.text()));
        judgments = Judgments.read(folder.resolve(judgmentFile), StandardCharsets.UTF_8);
        index = index(TextAnalysis.english(), Weighting.SATURATED);
        experiment = new Experiment(index, List.copyOf(texts.keySet()), judgments);
        bm25 = new Bm25(documents, index);
    }

    String text(String id) {
        return Objects.requireNonNull(texts.get(id));
    }

    /** Returns each Boolean query's search at a p. */
    Function<String, Search> at(double p) {
        return id -> Search.of(Query.parse(text(id), p));
    }

    /** Measures BM25, at its best, on the terms of the Boolean queries. */
    Run bm25Run() {
        return experiment.measure("BM25", id -> bm25.rank(Query.parse(text(id))));
    }

    /** Measures the Boolean queries at the default p on another index of the documents. */
    Run reindexed(String runName, TextAnalysis analysis, Weighting weighting) {
        return new Experiment(index(analysis, weighting), experiment.queries(), judgments)
                .run(runName, at(Query.DEFAULT_P));
    }

    private Index index(TextAnalysis analysis, Weighting weighting) {
        IndexBuilder builder = Index.builder(analysis).weighting(weighting);
        documents.forEach(builder::add);
        return builder.build();
    }
}
