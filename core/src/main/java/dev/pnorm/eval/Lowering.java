package dev.pnorm.eval;

import dev.pnorm.Query;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reduces a query to a tree of {@link Node}s. What a leaf means is the business of whoever holds the weights. */
public final class Lowering {
    /** The slot of a leaf that leaves its operator, as a stop word does. */
    public static final int STOPPED = -1;

    /** Gives leaves their input slots. */
    @FunctionalInterface
    public interface Slots {
        /** Returns the slot of a term, prefix, phrase or NEAR, in the field around it if any, or {@link #STOPPED}. */
        int slotOf(@Nullable String field, Query leaf);
    }

    private Lowering() {}

    /** Returns the tree that scores the query, or null if every leaf was stopped. Filters are left to the caller. */
    public static @Nullable Node lower(Query query, Slots slots) {
        return lower(query instanceof Query.Filtered filtered ? filtered.query() : query, null, slots);
    }

    private static @Nullable Node lower(Query query, @Nullable String field, Slots slots) {
        if (query instanceof Query.And and) {
            return operator(and, true, and.p(), lowerAll(and.operands(), field, slots));
        }
        if (query instanceof Query.Or or) {
            return operator(or, false, or.p(), lowerAll(or.operands(), field, slots));
        }
        if (query instanceof Query.Not not) {
            Node operand = lower(not.operand(), field, slots);
            return operand == null ? null : new Node.Not(not, operand);
        }
        if (query instanceof Query.Weighted weighted) {
            return lower(weighted.query(), field, slots);
        }
        if (query instanceof Query.Field inner) {
            return lower(inner.query(), inner.name(), slots);
        }
        int slot = slots.slotOf(field, query);
        return slot == STOPPED ? null : new Node.Leaf(field == null ? query : new Query.Field(field, query), slot);
    }

    private static List<Node.Operand> lowerAll(List<Query> queries, @Nullable String field, Slots slots) {
        List<Node.Operand> operands = new ArrayList<>(queries.size());
        for (Query query : queries) {
            Node node = lower(query, field, slots);
            if (node != null) {
                operands.add(new Node.Operand(node, query instanceof Query.Weighted weighted ? weighted.weight() : 1));
            }
        }
        return operands;
    }

    private static @Nullable Node operator(Query source, boolean and, double p, List<Node.Operand> operands) {
        return switch (operands.size()) {
            case 0 -> null;
            case 1 -> operands.get(0).node();
            default -> new Node.Operator(source, and, p, operands);
        };
    }
}
