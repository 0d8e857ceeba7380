package dev.pnorm.bench.peer;

import dev.pnorm.Index;
import dev.pnorm.Query;
import dev.pnorm.bench.Cache;
import dev.pnorm.text.TextAnalysis;
import java.io.IOException;
import java.nio.file.Path;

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

    /** Returns the index of the documents, once no thread is at work on it. */
    public static Index open(Corpus corpus) throws IOException {
        Index index = Index.open(cached(corpus));
        if (index.hasPositions()) {
            index.count(Query.prefix("quiet")); // It waits for the positions, which are listed in the background.
        }
        return index;
    }

    /** Returns the file of the corpus's index. */
    public static Path cached(Corpus corpus) throws IOException {
        return cached(corpus, () -> build(corpus, true));
    }

    /** Returns the file of the corpus's index, which is taken from the loader if it is not in the cache yet. */
    public static Path cached(Corpus corpus, Lazy.Loader<Index> index) throws IOException {
        String code = Cache.keyOfCode(Index.class, "dev/pnorm/(file|index)/.*") + "-"
                + Cache.keyOfCode(TextAnalysis.class, "dev/pnorm/text/[^/]*");
        return Cache.entry(corpus.key() + "-pnorm-" + code, file -> index.load().save(file));
    }
}
