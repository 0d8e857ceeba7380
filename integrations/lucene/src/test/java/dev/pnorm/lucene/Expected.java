package dev.pnorm.lucene;

import dev.pnorm.Query;
import dev.pnorm.testing.Reference;
import java.util.function.ToDoubleFunction;

/** What the model says of one document, given its weight for each term. */
record Expected(ToDoubleFunction<String> weights) {
    double score(Query query) {
        return Reference.score(query, weights);
    }

    boolean strictly(Query query) {
        return switch (query) {
            case Query.Not not -> !strictly(not.operand());
            case Query.Weighted weighted -> strictly(weighted.query());
            case Query.Or or -> or.operands().stream().anyMatch(this::strictly);
            case Query.And and -> and.operands().stream().allMatch(this::strictly);
            default -> score(query) > 0;
        };
    }

    boolean hasWantedTerm(Query query, boolean negated) {
        return switch (query) {
            case Query.Not not -> hasWantedTerm(not.operand(), !negated);
            case Query.Weighted weighted -> hasWantedTerm(weighted.query(), negated);
            case Query.Or or -> or.operands().stream().anyMatch(operand -> hasWantedTerm(operand, negated));
            case Query.And and -> and.operands().stream().anyMatch(operand -> hasWantedTerm(operand, negated));
            default -> !negated && score(query) > 0;
        };
    }
}
