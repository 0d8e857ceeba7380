package dev.pnorm.syntax;

import dev.pnorm.Query;
import java.util.List;
import java.util.function.UnaryOperator;

/** The one place that knows how to rebuild each kind of query around new operands. */
public final class Operands {
    private Operands() {}

    /** Implements {@link Query#mapOperands}. */
    public static Query map(Query query, UnaryOperator<Query> change) {
        if (query instanceof Query.And and) {
            return Query.and(and.p(), map(and.operands(), change));
        } else if (query instanceof Query.Or or) {
            return Query.or(or.p(), map(or.operands(), change));
        } else if (query instanceof Query.Not not) {
            return Query.not(change.apply(not.operand()));
        } else if (query instanceof Query.Weighted weighted) {
            return change.apply(weighted.query()).weight(weighted.weight());
        } else if (query instanceof Query.Field field) {
            return Query.field(field.name(), change.apply(field.query()));
        } else if (query instanceof Query.Near near) {
            return Query.near(change.apply(near.left()), change.apply(near.right()), near.distance());
        } else if (query instanceof Query.Filtered filtered) {
            return new Query.Filtered(
                    change.apply(filtered.query()), map(filtered.required(), change), map(filtered.excluded(), change));
        }
        return query;
    }

    private static List<Query> map(List<Query> queries, UnaryOperator<Query> change) {
        return queries.stream().map(change).toList();
    }
}
