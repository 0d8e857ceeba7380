package dev.pnorm.opensearch;

import dev.pnorm.Backend;
import java.util.List;
import org.apache.logging.log4j.LogManager;
import org.opensearch.plugins.Plugin;
import org.opensearch.plugins.SearchPlugin;

/** Registers the {@code pnorm} query. */
public final class PnormPlugin extends Plugin implements SearchPlugin {
    /** Logs which kernels will score, since nothing else shows it: they all give the same bits. */
    public PnormPlugin() {
        LogManager.getLogger(PnormPlugin.class).info("pnorm back end: {}", Backend.AUTO.status());
    }

    @Override
    public List<QuerySpec<?>> getQueries() {
        return List.of(
                new QuerySpec<>(PnormQueryBuilder.NAME, PnormQueryBuilder::new, PnormQueryBuilder::fromXContent));
    }
}
