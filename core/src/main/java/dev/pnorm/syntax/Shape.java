package dev.pnorm.syntax;

import dev.pnorm.Query;
import dev.pnorm.QueryException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/**
 * The rules that every query obeys. They leave each query one form, which is why it can be printed and parsed back, and
 * they bound its size, which is why all other code may recurse over it.
 */
public final class Shape {
    static final String TOO_DEEP = "the query is nested more than " + Query.MAX_DEPTH + " levels deep, the limit";
    static final String TOO_LARGE = "the query has more than " + Query.MAX_TERMS + " terms, the limit";

    private Shape() {}

    /** Returns the query without the weight around it, if it has one. */
    public static Query unweighted(Query query) {
        return query instanceof Query.Weighted weighted ? weighted.query() : query;
    }

    /** Changes a query and leaves its weight outermost, where the operator around it looks for it. */
    public static Query insideWeight(Query query, UnaryOperator<Query> change) {
        return query instanceof Query.Weighted weighted
                ? change.apply(weighted.query()).weight(weighted.weight())
                : change.apply(query);
    }

    /** Refuses an empty text. */
    public static void checkText(String what, String text) {
        require(!text.isEmpty(), what + " is empty");
    }

    /** Joins each term to the part that follows it, so that only a star ends a part. */
    public static Query phrase(List<Query> parts) {
        List<Query> joined = new ArrayList<>();
        List<String> words = new ArrayList<>();
        for (Query part : parts) {
            if (part instanceof Query.Term term) {
                words.add(term.text());
            } else if (part instanceof Query.Prefix prefix) {
                words.add(prefix.text());
                joined.add(new Query.Prefix(String.join(" ", words)));
                words.clear();
            } else {
                throw new QueryException("a phrase is made of terms and prefixes");
            }
        }
        if (!words.isEmpty()) {
            joined.add(new Query.Term(String.join(" ", words)));
        }
        return joined.size() == 1 ? joined.get(0) : new Query.Phrase(joined);
    }

    /** Returns a checked copy of a phrase's parts. */
    public static List<Query> phraseParts(List<Query> parts) {
        List<Query> copy = List.copyOf(parts);
        require(copy.size() >= 2, "a phrase needs two or more parts");
        for (int i = 0; i < copy.size(); i++) {
            require(
                    copy.get(i) instanceof Query.Prefix || (copy.get(i) instanceof Query.Term && i == copy.size() - 1),
                    "a Phrase takes prefixes and at most one term, at its end; Query.phrase joins any others");
        }
        countTerms(copy, 0, 0);
        return copy;
    }

    /** Checks the parts of a NEAR. */
    public static void checkNear(Query left, Query right, int distance) {
        require(distance >= 1, "the distance of NEAR is at least 1, which is that of neighbours");
        countTerms(List.of(left, right), 1, 0);
        checkNearOperand(left);
        checkNearOperand(right);
    }

    private static void checkNearOperand(Query operand) {
        if (operand instanceof Query.Or or) {
            or.operands().forEach(Shape::checkNearOperand);
            return;
        }
        require(!(operand instanceof Query.Weighted), "NEAR acts as one term, so weight it whole: (a NEAR/3 b)^2");
        require(!(operand instanceof Query.Field), "NEAR looks in one field, so name it once: title:(a NEAR/3 b)");
        require(
                operand instanceof Query.Term || operand instanceof Query.Prefix || operand instanceof Query.Phrase,
                "NEAR takes words, prefixes, phrases and bracketed ORs of those");
    }

    /** Checks what a NOT or a field holds. */
    public static void checkWrapped(Query query) {
        require(!(query instanceof Query.Weighted), "a weight goes outside a NOT or a field, not inside it");
        countTerms(query, 1, 0);
    }

    /** Returns a checked copy of the operands of an AND or an OR. */
    public static List<Query> operands(double p, List<Query> operands) {
        checkP(p);
        List<Query> copy = List.copyOf(operands);
        require(copy.size() >= 2, "an AND or an OR needs two or more operands");
        countTerms(copy, 1, 0);
        return copy;
    }

    /** Returns what an operator with one operand comes to: the formulas cancel its weight. */
    public static Query soleOperand(double p, Query operand) {
        checkP(p);
        return unweighted(operand);
    }

    /** Refuses an exponent below 1, or NaN. */
    public static void checkP(double p) {
        if (!(p >= 1)) {
            throw new QueryException("p runs from 1 to inf, but is " + Printer.number(p));
        }
    }

    /** Checks a weight and what it weighs. */
    public static void checkWeighted(Query query, double weight) {
        if (!(weight > 0 && Double.isFinite(weight))) {
            throw new QueryException("a weight is a finite number above 0, but is " + Printer.number(weight));
        }
        countTerms(query, 0, 0);
    }

    /** Returns the required filters, and after them each x whose {@code NOT x} is excluded. */
    public static List<Query> required(List<Query> required, List<Query> excluded) {
        List<Query> all = new ArrayList<>();
        required.forEach(filter -> all.add(unweighted(filter)));
        for (Query filter : excluded) {
            if (unweighted(filter) instanceof Query.Not not) {
                all.add(not.operand());
            }
        }
        return List.copyOf(all);
    }

    /** Returns the excluded filters that {@link #required} does not take. */
    public static List<Query> excluded(List<Query> excluded) {
        return excluded.stream()
                .map(Shape::unweighted)
                .filter(filter -> !(filter instanceof Query.Not))
                .toList();
    }

    /** Checks a query with its filters. */
    public static void checkFiltered(Query query, List<Query> required, List<Query> excluded) {
        require(!required.isEmpty() || !excluded.isEmpty(), "a filtered query needs a filter");
        int terms = countTerms(query, 0, 0);
        terms = countTerms(required, 1, terms); // One level down, since it may print as -(NOT x).
        countTerms(excluded, 0, terms);
    }

    private static int countTerms(List<Query> queries, int depth, int before) {
        int terms = before;
        for (Query query : queries) {
            terms = countTerms(query, depth, terms);
        }
        return terms;
    }

    /** Adds to a running count and stops at either limit, so a subtree shared many times is never walked in full. */
    private static int countTerms(Query query, int depth, int before) {
        require(depth <= Query.MAX_DEPTH, TOO_DEEP);
        if (query instanceof Query.Term || query instanceof Query.Prefix) {
            require(before < Query.MAX_TERMS, TOO_LARGE);
            return before + 1;
        } else if (query instanceof Query.And and) {
            return countTerms(and.operands(), depth + 1, before);
        } else if (query instanceof Query.Or or) {
            return countTerms(or.operands(), depth + 1, before);
        } else if (query instanceof Query.Weighted weighted) {
            return countTerms(weighted.query(), depth, before);
        } else if (query instanceof Query.Not not) {
            return countTerms(not.operand(), depth + 1, before);
        } else if (query instanceof Query.Field field) {
            return countTerms(field.query(), depth + 1, before);
        } else if (query instanceof Query.Phrase phrase) {
            return countTerms(phrase.parts(), depth, before);
        } else if (query instanceof Query.Near near) {
            return countTerms(List.of(near.left(), near.right()), depth + 1, before);
        }
        Objects.requireNonNull(query, "query");
        throw new QueryException("filters apply to the whole query, so require or exclude last, outside all operators");
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new QueryException(otherwise);
        }
    }
}
