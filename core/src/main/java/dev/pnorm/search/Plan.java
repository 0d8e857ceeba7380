package dev.pnorm.search;

import dev.pnorm.Model;
import dev.pnorm.Query;
import dev.pnorm.eval.Lowering;
import dev.pnorm.eval.Node;
import dev.pnorm.eval.Program;
import dev.pnorm.eval.StrictReading;
import dev.pnorm.index.Snapshot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A query made ready for one snapshot: its columns found and its arithmetic compiled. Immutable. */
public final class Plan {
    final Snapshot snapshot;
    final Model model;
    final Slot[] slots;
    final Node root;
    final Program program;
    /** What a document must strictly match to be considered at all, or null. */
    final @Nullable Filter filter;
    /** The slots under an even number of NOTs, the rarest first. */
    final int[] wanted;
    /** By slot, its index in {@link #wanted}, or the greatest int. */
    final int[] rarity;
    /** Whether a document can score above 0 without having a wanted term. */
    final boolean negates;
    /** Whether a document without any wanted term can be a hit. */
    final boolean matchesEmpty;
    /** Whether every hit satisfies the strict reading. */
    final boolean hitsAreStrict;

    private final Binding binding;
    /** Made when first needed. Threads that race make equal ones, whose fields are final. */
    private @Nullable Filter arrangedRoot;

    /** Plans a query. If it is {@code strict}, only documents that satisfy its strict reading are hits. */
    public Plan(Snapshot snapshot, Query query, Model model, boolean strict, Deadline deadline) {
        this.snapshot = snapshot;
        this.model = model;
        binding = new Binding(snapshot, model.binary(), deadline);
        Node scored = Lowering.lower(query, binding);
        root = scored == null || binding.lostAllWords() ? binding.nothing(query) : scored;
        program = Program.compile(root, model);
        // Where a document that fails the strict reading scores 0, it is far quicker to filter it out than to score it.
        boolean filtered = strict || model.binary() || (isCrisp(root, model, true) && !isCrisp(root, model, false));
        List<Node> conditions = conditions(query, filtered);
        slots = binding.slots.toArray(new Slot[0]);
        filter = conditions.isEmpty() ? null : new Filter(query, conditions, slots);
        boolean[] isWanted = new boolean[slots.length];
        negates = findWanted(root, false, isWanted);
        wanted = rarestFirst(isWanted);
        rarity = new int[slots.length];
        Arrays.fill(rarity, Integer.MAX_VALUE);
        for (int term = 0; term < wanted.length; term++) {
            rarity[wanted[term]] = term;
        }
        hitsAreStrict = filtered || isCrisp(root, model, false);
        matchesEmpty = negates && StrictReading.matchesEmpty(root);
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    /** Returns the leaves that left their operators because they have only stop words. */
    public List<Query> stopped() {
        return binding.stopped.stream().distinct().toList();
    }

    /** Returns the leaves that no document has. */
    public List<Query> unmatched() {
        return binding.bound.stream()
                .filter(bound -> !bound.slot().hasLiveDocument(snapshot))
                .map(Binding.Bound::leaf)
                .distinct()
                .toList();
    }

    /** Returns the tree to read strictly over that many words. For many it pays to put the selective operands first. */
    Node strictReading(int words) {
        if (words < Long.SIZE || slots.length < 8) {
            return root;
        }
        Filter arranged = arrangedRoot;
        if (arranged == null) {
            arranged = new Filter(root.source(), List.of(root), slots);
            arrangedRoot = arranged;
        }
        return arranged.condition;
    }

    private List<Node> conditions(Query query, boolean strict) {
        List<Node> conditions = new ArrayList<>();
        if (query instanceof Query.Filtered filtered) {
            List<Query> all = new ArrayList<>(filtered.required());
            filtered.excluded().forEach(excluded -> all.add(Query.not(excluded)));
            for (Query condition : all) {
                Node node = Lowering.lower(condition, binding);
                if (node != null) {
                    conditions.add(node);
                }
            }
        }
        if (strict) {
            conditions.add(root);
        }
        return conditions;
    }

    /** Flags the wanted slots, and returns whether the tree has a NOT. */
    private static boolean findWanted(Node node, boolean negated, boolean[] isWanted) {
        if (node instanceof Node.Not not) {
            findWanted(not.operand(), !negated, isWanted);
            return true;
        }
        boolean negates = false;
        if (node instanceof Node.Operator operator) {
            for (Node.Operand operand : operator.operands()) {
                negates |= findWanted(operand.node(), negated, isWanted);
            }
        } else if (node instanceof Node.Leaf leaf && !negated) {
            isWanted[leaf.slot()] = true;
        }
        return negates;
    }

    /** Returns whether the tree has only terms, ORs and, if they are allowed, ANDs that are a plain minimum. */
    private static boolean isCrisp(Node node, Model model, boolean minima) {
        if (!(node instanceof Node.Operator operator)) {
            return node instanceof Node.Leaf;
        }
        boolean minimum = model.equals(Model.FUZZY) || (model.equals(Model.PNORM) && Double.isInfinite(operator.p()));
        if (operator.and() && !(minima && minimum)) {
            return false;
        }
        for (Node.Operand operand : operator.operands()) {
            if ((operator.and() && operand.weight() != 1) || !isCrisp(operand.node(), model, minima)) {
                return false;
            }
        }
        return true;
    }

    private int[] rarestFirst(boolean[] isWanted) {
        long[] keys = new long[slots.length];
        int count = 0;
        for (int slot = 0; slot < slots.length; slot++) {
            if (isWanted[slot] && slots[slot].postings() > 0) {
                keys[count++] = slots[slot].postings() << 32 | slot;
            }
        }
        Arrays.sort(keys, 0, count);
        int[] order = new int[count];
        for (int i = 0; i < count; i++) {
            order[i] = (int) keys[i];
        }
        return order;
    }
}
