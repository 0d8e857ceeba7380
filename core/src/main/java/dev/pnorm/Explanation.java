package dev.pnorm;

import java.util.List;

/**
 * The value of one part of a query for one document, and the values that it comes from.
 *
 * @param description the operator or the term, with its query weight unless that is 1
 * @param value the operator's value or the term's weight; at the top, the document's score
 * @param parts the operands, or none for a term
 */
public record Explanation(String description, float value, List<Explanation> parts) {
    /** Copies the parts. */
    public Explanation {
        parts = List.copyOf(parts);
    }

    /** Returns the tree as indented lines. */
    @Override
    public String toString() {
        StringBuilder lines = new StringBuilder();
        append(lines, 0);
        return lines.toString();
    }

    private void append(StringBuilder lines, int depth) {
        lines.append("  ".repeat(depth))
                .append(value)
                .append("  ")
                .append(description)
                .append('\n');
        parts.forEach(part -> part.append(lines, depth + 1));
    }
}
