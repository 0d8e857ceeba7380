package dev.pnorm;

import java.util.List;

/** A Boolean query whose operators each have an exponent p. Queries are immutable values. */
public sealed interface Query {
    /** The exponent of an operator that names none. */
    double DEFAULT_P = 2;

    /** An exact key in weighted documents. In text, a word, or a phrase if analysis finds several words in it. */
    record Term(String text) implements Query {}

    /** Like a {@link Term} whose last word may go on: {@code nation*} or {@code "coronary arter*"}. */
    record Prefix(String text) implements Query {}

    /** Terms and prefixes side by side, for a phrase with a prefix before its end: {@code "immun* response"}. */
    record Phrase(List<Query> parts) implements Query {}

    /** Two terms, prefixes, phrases or ORs of those, at most {@code distance} words apart in either order. */
    record Near(Query left, Query right, int distance) implements Query {}

    /** A query whose terms are looked for in one field. */
    record Field(String name, Query query) implements Query {}

    /** The p-norm AND of its operands. */
    record And(double p, List<Query> operands) implements Query {}

    /** The p-norm OR of its operands. */
    record Or(double p, List<Query> operands) implements Query {}

    /** One minus its operand. */
    record Not(Query operand) implements Query {}

    /** An operand that counts {@code weight} times as much in the operator around it. */
    record Weighted(Query query, double weight) implements Query {}

    /**
     * A whole query, limited to the documents that strictly match all of {@code required} and none of
     * {@code excluded}. Only {@code query} scores.
     */
    record Filtered(Query query, List<Query> required, List<Query> excluded) implements Query {}
}
