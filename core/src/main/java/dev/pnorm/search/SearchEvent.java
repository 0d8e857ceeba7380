package dev.pnorm.search;

import dev.pnorm.kernel.Kernels;
import jdk.jfr.Category;
import jdk.jfr.Event;
import jdk.jfr.EventType;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import org.jspecify.annotations.Nullable;

/** One search, for Flight Recorder. It leaves out the query, because recordings travel and queries can be private. */
@Name("dev.pnorm.Search")
@Label("Search")
@Category("pnorm")
@StackTrace(false)
final class SearchEvent extends Event {
    private static final EventType TYPE = EventType.getEventType(SearchEvent.class);

    @Label("Terms")
    int terms;

    @Label("Documents Scored")
    long documentsScored;

    @Label("Hits")
    int hits;

    @Label("Back End")
    String backend = "";

    static @Nullable SearchEvent beginIfEnabled() {
        if (!TYPE.isEnabled()) {
            return null;
        }
        SearchEvent event = new SearchEvent();
        event.begin();
        return event;
    }

    void commit(Plan plan, Ranking ranking, Kernels kernels) {
        terms = plan.slots.length;
        documentsScored = ranking.scored();
        hits = ranking.size();
        backend = kernels.bits() > Float.SIZE ? "vector, " + kernels.bits() + " bits" : "scalar";
        commit();
    }
}
