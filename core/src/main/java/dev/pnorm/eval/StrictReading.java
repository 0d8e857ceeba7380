package dev.pnorm.eval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Reads a tree as ordinary Boolean logic over "the document has the term", 64 documents to a word. An instance is
 * scratch space for one thread at a time, and allocates nothing once warm.
 */
public final class StrictReading {
    /** Says which documents have a term. */
    @FunctionalInterface
    public interface Presence {
        /** In the first {@code words} words, sets each bit of {@code into} that is in {@code among} and has the slot. */
        void addPresent(int slot, long[] among, long[] into, int words);
    }

    private final List<long[]> spare = new ArrayList<>();
    private int borrowed;

    /** Returns whether a document with no terms satisfies the tree. */
    public static boolean matchesEmpty(Node node) {
        if (node instanceof Node.Operator operator) {
            for (Node.Operand operand : operator.operands()) {
                if (matchesEmpty(operand.node()) != operator.and()) {
                    return !operator.and();
                }
            }
            return operator.and();
        }
        return node instanceof Node.Not not && !matchesEmpty(not.operand());
    }

    /** Clears the bits, in the first {@code words} of {@code documents}, of those that do not satisfy the tree. */
    public void retain(Node node, Presence presence, long[] documents, int words) {
        borrowed = 0;
        narrow(node, presence, documents, words);
    }

    private void narrow(Node node, Presence presence, long[] documents, int words) {
        if (node instanceof Node.Operator operator && operator.and()) {
            List<Node.Operand> operands = operator.operands();
            for (int i = 0; i < operands.size() && !isEmpty(documents, words); i++) {
                narrow(operands.get(i).node(), presence, documents, words);
            }
            return;
        }
        long[] matches = borrow(words);
        Arrays.fill(matches, 0, words, 0);
        addMatches(node instanceof Node.Not not ? not.operand() : node, presence, documents, matches, words);
        long flip = node instanceof Node.Not ? -1 : 0;
        for (int i = 0; i < words; i++) {
            documents[i] &= matches[i] ^ flip;
        }
        borrowed--;
    }

    private void addMatches(Node node, Presence presence, long[] among, long[] into, int words) {
        if (node instanceof Node.Leaf leaf) {
            presence.addPresent(leaf.slot(), among, into, words);
        } else if (node instanceof Node.Operator operator && !operator.and()) {
            List<Node.Operand> operands = operator.operands();
            for (int i = 0; i < operands.size(); i++) {
                addMatches(operands.get(i).node(), presence, among, into, words);
            }
        } else {
            long[] matches = borrow(words);
            System.arraycopy(among, 0, matches, 0, words);
            narrow(node, presence, matches, words);
            for (int i = 0; i < words; i++) {
                into[i] |= matches[i];
            }
            borrowed--;
        }
    }

    private long[] borrow(int words) {
        if (borrowed == spare.size()) {
            spare.add(new long[words]);
        } else if (spare.get(borrowed).length < words) {
            spare.set(borrowed, new long[words]);
        }
        return spare.get(borrowed++);
    }

    private static boolean isEmpty(long[] documents, int words) {
        for (int i = 0; i < words; i++) {
            if (documents[i] != 0) {
                return false;
            }
        }
        return true;
    }
}
