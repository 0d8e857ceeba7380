package dev.pnorm.search;

import dev.pnorm.Query;
import dev.pnorm.eval.Node;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The strict conditions of a search, and the cheapest way to list the documents that may meet them. */
final class Filter {
    private static final long EVERY_DOCUMENT = Integer.MAX_VALUE;

    /** All the conditions, arranged so that each AND tries its most selective operand first. */
    final Node condition;
    /** Slots of which every matching document has one, or null if a document with no terms may match. */
    final int @Nullable [] cover;

    /** Whether every document that has one of those slots matches. */
    final boolean coverIsExact;

    private record Costed(Node node, long postings, int @Nullable [] cover) {}

    Filter(Query source, List<Node> conditions, Slot[] slots) {
        List<Node.Operand> operands =
                conditions.stream().map(node -> new Node.Operand(node, 1)).toList();
        Costed all = cost(new Node.Operator(source, true, 1, operands), false, slots);
        condition = all.node();
        cover = all.cover();
        coverIsExact = conditions.size() == 1 && isUnion(conditions.get(0));
    }

    private static boolean isUnion(Node node) {
        return node instanceof Node.Operator operator
                ? !operator.and() && operator.operands().stream().allMatch(operand -> isUnion(operand.node()))
                : node instanceof Node.Leaf;
    }

    private static Costed cost(Node node, boolean negated, Slot[] slots) {
        if (node instanceof Node.Leaf leaf) {
            return negated
                    ? new Costed(node, EVERY_DOCUMENT, null)
                    : new Costed(node, slots[leaf.slot()].postings(), new int[] {leaf.slot()});
        }
        if (node instanceof Node.Not not) {
            Costed operand = cost(not.operand(), !negated, slots);
            return new Costed(new Node.Not(not.source(), operand.node()), operand.postings(), operand.cover());
        }
        Node.Operator operator = (Node.Operator) node;
        Costed[] parts = new Costed[operator.operands().size()];
        Arrays.setAll(parts, i -> cost(operator.operands().get(i).node(), negated, slots));
        Arrays.sort(parts, Comparator.comparingLong(Costed::postings));
        List<Node.Operand> operands = Arrays.stream(parts)
                .map(part -> new Node.Operand(part.node(), 1))
                .toList();
        Node sorted = new Node.Operator(operator.source(), operator.and(), operator.p(), operands);
        if (operator.and() != negated) {
            return new Costed(sorted, parts[0].postings(), parts[0].cover());
        }
        long postings = 0;
        IntStream.Builder union = IntStream.builder();
        for (Costed part : parts) {
            int[] cover = part.cover();
            if (cover == null) {
                return new Costed(sorted, EVERY_DOCUMENT, null);
            }
            postings += part.postings();
            Arrays.stream(cover).forEach(union);
        }
        return new Costed(sorted, postings, union.build().toArray());
    }
}
