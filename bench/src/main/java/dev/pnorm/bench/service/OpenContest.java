package dev.pnorm.bench.service;

import dev.pnorm.Index;
import dev.pnorm.Query;
import dev.pnorm.bench.Contest;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.Task;
import dev.pnorm.bench.peer.Corpus;
import dev.pnorm.bench.peer.LuceneIndexes;
import dev.pnorm.bench.peer.LuceneSearcher;
import dev.pnorm.bench.peer.PnormIndexes;
import dev.pnorm.bench.peer.Rivals;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;

/** Opens a saved index in a new JVM. Lucene verifies its checksums too, which by default it would not. */
public final class OpenContest implements Contest {
    private final Inputs inputs;
    private final Corpus corpus;

    /** Opens nothing yet. */
    public OpenContest(Inputs inputs) throws IOException {
        this.inputs = inputs;
        corpus = Corpus.of(inputs.corpus());
    }

    @Override
    public void check(String caseName) throws IOException {
        List<Query> queries = new Traffic(inputs).queries();
        try (Rivals rivals = new Rivals(corpus)) {
            rivals.check(queries.subList(0, Math.min(20, queries.size())), Traffic.K);
        }
    }

    @Override
    public Task task(String caseName, String contender) throws IOException {
        if (contender.equals(OURS)) {
            Path file = PnormIndexes.cached(corpus);
            return Task.of(() -> Index.open(file));
        }
        Path folder = LuceneIndexes.cached(corpus);
        return Task.of(() -> {
            LuceneSearcher lucene = new LuceneSearcher(folder);
            for (LeafReaderContext leaf : lucene.searcher().getIndexReader().leaves()) {
                leaf.reader().checkIntegrity();
            }
            return lucene;
        });
    }
}
