package dev.pnorm.search;

import dev.pnorm.Query;
import dev.pnorm.QueryException;
import dev.pnorm.column.Column;
import dev.pnorm.eval.Lowering;
import dev.pnorm.eval.Node;
import dev.pnorm.index.Schema;
import dev.pnorm.index.Snapshot;
import dev.pnorm.match.Pacer;
import dev.pnorm.spi.Analysis;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ties the leaves of a query to the columns of a snapshot, and remembers what became of each. */
final class Binding implements Lowering.Slots {
    private final Snapshot snapshot;
    private final Leaves leaves;
    private final boolean binary;
    private final Deadline deadline;
    private final IdentityHashMap<Slot, Integer> numbers = new IdentityHashMap<>(4);

    final List<Slot> slots = new ArrayList<>();
    final List<Bound> bound = new ArrayList<>();
    final List<Query> stopped = new ArrayList<>();
    private int keywords;

    /** A leaf, as the user wrote it, and its slot. */
    record Bound(Query leaf, Slot slot) {}

    Binding(Snapshot snapshot, boolean binary, Deadline deadline) {
        this.deadline = deadline;
        this.snapshot = snapshot;
        this.binary = binary;
        Analysis analysis = snapshot.schema().analysis();
        Pacer pacer = new Pacer(deadline::check);
        leaves = analysis == null
                ? new WeightedLeaves(snapshot, pacer)
                : new TextLeaves(snapshot, analysis, pacer, stopped::add);
    }

    @Override
    public int slotOf(@Nullable String field, Query leaf) {
        deadline.check();
        Query written = field == null ? leaf : new Query.Field(field, leaf);
        Slot slot = field != null && snapshot.schema().keywordFields().contains(field)
                ? keyword(field, leaf)
                : leaves.find(field, leaf);
        if (slot == null) {
            stopped.add(written);
            return Lowering.STOPPED;
        }
        bound.add(new Bound(written, slot));
        Integer known = numbers.putIfAbsent(slot, slots.size());
        if (known != null) {
            return known;
        }
        slots.add(binary ? slot.binary() : slot);
        return slots.size() - 1;
    }

    /** Returns whether there were words so far, and all were stop words. What keywords remain were meant to filter. */
    boolean lostAllWords() {
        return !stopped.isEmpty() && bound.size() == keywords;
    }

    /** Returns a leaf that no document has, to stand for a query of which nothing is left. */
    Node nothing(Query source) {
        slots.add(new Slot(Slot.columns(snapshot, live -> Column.EMPTY), 1));
        return new Node.Leaf(source, slots.size() - 1);
    }

    private Slot keyword(String field, Query leaf) {
        if (!(leaf instanceof Query.Term term)) {
            throw new QueryException("the keyword field '" + field + "' matches whole values only, not " + leaf);
        }
        keywords++;
        Schema schema = snapshot.schema();
        String key = schema.keywordKey(field, term.text());
        return new Slot(Slot.columns(snapshot, live -> live.segment().keywords().find(key)), 1);
    }
}
