package dev.pnorm;

import dev.pnorm.syntax.Operands;
import dev.pnorm.syntax.Parser;
import dev.pnorm.syntax.Printer;
import dev.pnorm.syntax.Shape;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A Boolean query whose operators each have an exponent p, from 1 (an average) to infinity (strict logic).
 *
 * <pre>{@code
 * Query parsed = Query.parse("(jazz OR blues) AND^3 live");
 * Query built = Query.and(3, Query.or(Query.term("jazz"), Query.term("blues")), Query.term("live"));
 * }</pre>
 *
 * <p>Queries are immutable values, and {@code toString()} gives text that parses back to an equal query. Build them
 * with the methods here, and take them apart as the records below. Every way of making one throws
 * {@link QueryException} for a value out of range, or past {@link #MAX_TERMS} or {@link #MAX_DEPTH}.
 */
public sealed interface Query {
    /** The exponent of an operator that names none. */
    double DEFAULT_P = 2;

    /** The most terms and prefixes in a query. One that stands in two places counts twice. */
    int MAX_TERMS = 10_000;

    /** The most operators and fields on the way from the root of a query to a term. */
    int MAX_DEPTH = 100;

    /** Reads query text, such as {@code title:(jazz OR blue*) AND^3 "live album"^2 -bootleg}. */
    static Query parse(String text) {
        return parse(text, DEFAULT_P);
    }

    /** Reads query text, giving {@code defaultP} to the operators that name no p. */
    static Query parse(String text, double defaultP) {
        return Parser.parse(text, defaultP);
    }

    /** Returns the {@link Term} for any text that is not empty. No character in it has a special meaning. */
    static Query term(String text) {
        return new Term(text);
    }

    /** Returns the {@link Prefix} for a text, given without its star. */
    static Query prefix(String text) {
        return new Prefix(text);
    }

    /** Returns the phrase that terms and prefixes make side by side. */
    static Query phrase(Query... parts) {
        return Shape.phrase(List.of(parts));
    }

    /** Returns the {@link Near} of two terms, prefixes, phrases or ORs of those. */
    static Query near(Query left, Query right, int distance) {
        return new Near(left, right, distance);
    }

    /** Returns the query, looked for in one field. It keeps its weight. */
    static Query field(String name, Query query) {
        return Shape.insideWeight(query, inner -> new Field(name, inner));
    }

    /** Returns the AND of the operands at the default p. */
    static Query and(Query... operands) {
        return and(DEFAULT_P, operands);
    }

    /** Returns the AND of the operands. */
    static Query and(double p, Query... operands) {
        return and(p, List.of(operands));
    }

    /** Returns the AND of the operands. That of a single operand is the operand, without its weight. */
    static Query and(double p, List<? extends Query> operands) {
        return operands.size() == 1 ? Shape.soleOperand(p, operands.get(0)) : new And(p, List.copyOf(operands));
    }

    /** Returns the OR of the operands at the default p. */
    static Query or(Query... operands) {
        return or(DEFAULT_P, operands);
    }

    /** Returns the OR of the operands. */
    static Query or(double p, Query... operands) {
        return or(p, List.of(operands));
    }

    /** Returns the OR of the operands. That of a single operand is the operand, without its weight. */
    static Query or(double p, List<? extends Query> operands) {
        return operands.size() == 1 ? Shape.soleOperand(p, operands.get(0)) : new Or(p, List.copyOf(operands));
    }

    /** Returns one minus the operand, with the operand's weight. */
    static Query not(Query operand) {
        return Shape.insideWeight(operand, Not::new);
    }

    /** Returns this query, counting {@code weight} times as much as it now does in an operator around it. */
    default Query weight(double weight) {
        return new Weighted(this, weight);
    }

    /** Returns this query, limited to the documents that strictly match {@code filter}, which does not score. */
    default Query requiring(Query filter) {
        return new Filtered(this, List.of(filter), List.of());
    }

    /** Returns this query, without the documents that strictly match {@code filter}. */
    default Query excluding(Query filter) {
        return new Filtered(this, List.of(), List.of(filter));
    }

    /**
     * Returns this query with each query directly inside it replaced, filters included. A term, prefix or phrase has
     * none. A rewrite of a whole tree is a function that passes itself to this method.
     */
    default Query mapOperands(UnaryOperator<Query> change) {
        return Operands.map(this, change);
    }

    /** An exact key in weighted documents. In text, a word, or a phrase if analysis finds several words in it. */
    record Term(String text) implements Query {
        /** Refuses an empty text. */
        public Term {
            Shape.checkText("a term", text);
        }

        @Override
        public String toString() {
            return Printer.print(this);
        }
    }

    /** Like a {@link Term} whose last word may go on: {@code nation*} or {@code "coronary arter*"}. */
    record Prefix(String text) implements Query {
        /** Refuses an empty text. */
        public Prefix {
            Shape.checkText("a prefix", text);
        }

        @Override
        public String toString() {
            return Printer.print(this);
        }
    }

    /** A phrase with a prefix before its end: {@code "immun* response"}. */
    record Phrase(List<Query> parts) implements Query {
        /** Takes one or more prefixes, then a prefix or a term. {@link Query#phrase} takes any mix. */
        public Phrase {
            parts = Shape.phraseParts(parts);
        }

        @Override
        public String toString() {
            return Printer.print(this);
        }
    }

    /** Two terms, prefixes, phrases or ORs of those, at most {@code distance} words apart in either order. */
    record Near(Query left, Query right, int distance) implements Query {
        /** Takes a distance of at least 1, which is that of neighbours. */
        public Near {
            Shape.checkNear(left, right, distance);
        }

        @Override
        public String toString() {
            return Printer.print(this);
        }
    }

    /** A query whose terms are looked for in one field. Weighted documents read it as the keys {@code name:term}. */
    record Field(String name, Query query) implements Query {
        /** Takes a query without a weight. {@link Query#field} takes any. */
        public Field {
            Shape.checkText("a field's name", name);
            Shape.checkWrapped(query);
        }

        @Override
        public String toString() {
            return Printer.print(this);
        }
    }

    /** The p-norm AND of its operands. */
    record And(double p, List<Query> operands) implements Query {
        /** Takes a p of at least 1, and two or more operands. */
        public And {
            operands = Shape.operands(p, operands);
        }

        @Override
        public String toString() {
            return Printer.print(this);
        }
    }

    /** The p-norm OR of its operands. */
    record Or(double p, List<Query> operands) implements Query {
        /** Takes a p of at least 1, and two or more operands. */
        public Or {
            operands = Shape.operands(p, operands);
        }

        @Override
        public String toString() {
            return Printer.print(this);
        }
    }

    /** One minus its operand. */
    record Not(Query operand) implements Query {
        /** Takes an operand without a weight. {@link Query#not} takes any. */
        public Not {
            Shape.checkWrapped(operand);
        }

        @Override
        public String toString() {
            return Printer.print(this);
        }
    }

    /** An operand that counts {@code weight} times as much in the AND or OR directly around it. */
    record Weighted(Query query, double weight) implements Query {
        /** Takes a finite weight above 0. A weight on a weight multiplies it. */
        public Weighted {
            if (query instanceof Weighted inner) {
                query = inner.query();
                weight *= inner.weight();
            }
            Shape.checkWeighted(query, weight);
        }

        @Override
        public String toString() {
            return Printer.print(this);
        }
    }

    /**
     * A whole query, limited to the documents that strictly match all of {@code required} and none of
     * {@code excluded}. Only {@code query} scores, and no other query can hold this one.
     */
    record Filtered(Query query, List<Query> required, List<Query> excluded) implements Query {
        /** Takes at least one filter. Filters lose their weights, and to exclude {@code NOT x} is to require x. */
        public Filtered {
            if (query instanceof Filtered inner) {
                query = inner.query();
                required = Stream.concat(inner.required().stream(), required.stream())
                        .toList();
                excluded = Stream.concat(inner.excluded().stream(), excluded.stream())
                        .toList();
            }
            required = Shape.required(required, excluded);
            excluded = Shape.excluded(excluded);
            Shape.checkFiltered(query, required, excluded);
        }

        @Override
        public String toString() {
            return Printer.print(this);
        }
    }
}
