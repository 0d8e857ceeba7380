package dev.pnorm.lucene;

import dev.pnorm.eval.Node;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Slots of which every hit with a wanted term has at least one, chosen to have few postings in a segment. They are
 * all the wanted slots, unless an AND insists on its operands, as it does in a strict query or at an infinite p.
 */
record Leads(BitSet slots, long postings) {
    static Leads of(PnormQuery query, Segment segment) {
        Leads needed = neededBy(query.root(), query.strict(), segment);
        if (needed != null) {
            return needed;
        }
        BitSet wanted = new BitSet();
        for (int slot = 0; slot < segment.slots(); slot++) {
            wanted.set(slot, query.bound().wants(slot));
        }
        return of(wanted, segment);
    }

    private static Leads of(BitSet slots, Segment segment) {
        long postings = 0;
        for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
            for (Cursor cursor : segment.cursorsOf(slot)) {
                postings += cursor.cost();
            }
        }
        return new Leads(slots, postings);
    }

    /** Returns slots without which the node is false and worth 0, or null if a NOT may give it a value anyway. */
    private static @Nullable Leads neededBy(Node node, boolean strict, Segment segment) {
        return switch (node) {
            case Node.Leaf leaf -> {
                BitSet slot = new BitSet();
                slot.set(leaf.slot());
                yield of(slot, segment);
            }
            case Node.Not not -> null;
            case Node.Operator operator ->
                operator.and() && (strict || Double.isInfinite(operator.p()))
                        ? cheapest(operator, strict, segment)
                        : union(operator, strict, segment);
        };
    }

    private static @Nullable Leads cheapest(Node.Operator and, boolean strict, Segment segment) {
        // An absent operand brings the score down to 0 only if none outweighs it.
        double heaviest = LinearBound.heaviest(and.operands());
        Leads cheapest = null;
        for (Node.Operand operand : and.operands()) {
            Leads leads = strict || operand.weight() == heaviest ? neededBy(operand.node(), strict, segment) : null;
            if (leads != null && (cheapest == null || leads.postings < cheapest.postings)) {
                cheapest = leads;
            }
        }
        return cheapest;
    }

    private static @Nullable Leads union(Node.Operator operator, boolean strict, Segment segment) {
        BitSet slots = new BitSet();
        for (Node.Operand operand : operator.operands()) {
            Leads leads = neededBy(operand.node(), strict, segment);
            if (leads == null) {
                return null;
            }
            slots.or(leads.slots);
        }
        return of(slots, segment);
    }
}
