package dev.pnorm.eval;

import dev.pnorm.Query;
import java.util.List;

/** A query reduced to its arithmetic: operators over numbered input slots. */
public sealed interface Node {
    /** Returns the part of the query that this node stands for. */
    Query source();

    /** The weight in one input slot. Several leaves may read the same slot. */
    record Leaf(Query source, int slot) implements Node {}

    /** One minus its operand. */
    record Not(Query source, Node operand) implements Node {}

    /** An AND or an OR of two or more operands. */
    record Operator(Query source, boolean and, double p, List<Operand> operands) implements Node {}

    /** A node with its query weight. */
    record Operand(Node node, double weight) {}
}
