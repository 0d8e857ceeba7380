package dev.pnorm.bench.peer;

import dev.pnorm.Index;
import dev.pnorm.bench.Bench;
import dev.pnorm.text.TextAnalysis;
import java.io.IOException;

/** Puts documents into pnorm, with the default settings. */
public final class PnormIndexes {
    private PnormIndexes() {}

    /** Indexes the documents. */
    public static Index build(Corpus corpus, boolean positions) throws IOException {
        var builder = corpus.weighted()
                ? Index.builder()
                : Index.builder(TextAnalysis.english()).positions(positions);
        corpus.documents().forEach(builder::add);
        return builder.build();
    }

    /** Returns the index of the documents. */
    public static Index open(Corpus corpus) throws IOException {
        Bench.progress("indexing " + corpus.key());
        return build(corpus, true);
    }
}
