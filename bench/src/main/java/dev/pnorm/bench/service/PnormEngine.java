package dev.pnorm.bench.service;

import dev.pnorm.Backend;
import dev.pnorm.Document;
import dev.pnorm.Index;
import dev.pnorm.LiveIndex;
import dev.pnorm.Query;
import java.io.IOException;
import java.util.List;

/** A {@link LiveIndex} with its default settings. */
final class PnormEngine implements Engine {
    private final Traffic traffic;
    private final LiveIndex live;
    private final List<Query> queries;

    PnormEngine(Traffic traffic, Index start) throws IOException {
        this.traffic = traffic;
        live = new LiveIndex(start);
        queries = traffic.queries();
        Backend.AUTO.warmUp();
    }

    @Override
    public int search(int query) {
        return live.snapshot()
                .search(queries.get(query % queries.size()), Traffic.K)
                .size();
    }

    @Override
    public void replace(List<Document> documents) {
        Traffic.replace(live, documents);
    }

    @Override
    public void check() throws IOException {
        Traffic.checkSameScores(Index.open(traffic.fresh()), live.snapshot(), queries);
    }

    @Override
    public void close() {}
}
