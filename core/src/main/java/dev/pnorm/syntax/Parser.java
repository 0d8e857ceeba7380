package dev.pnorm.syntax;

import dev.pnorm.Query;
import dev.pnorm.QueryException;
import dev.pnorm.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads query text by recursive descent, one method to a rule.
 *
 * <pre>
 * or      = and { OR[^p] and }
 * and     = clause { [AND[^p]] clause }
 * clause  = ( + | - ) near | { NOT } near
 * near    = operand [ NEAR/n operand ]
 * operand = [field:] ( word | "text" | "(" or ")" ) [^weight]
 * </pre>
 */
public final class Parser {
    private static final Pattern NUMBER = Pattern.compile("-?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final Pattern INFINITY = Pattern.compile("(?i)inf|infinity|∞");
    private static final Pattern DISTANCE = Pattern.compile("\\d{1,10}");
    private static final Pattern FIELD_CODE = Pattern.compile("[A-Z][A-Z-]++");

    private final String text;
    private final double defaultP;
    private final Lexer lexer;
    private final List<Query> required = new ArrayList<>();
    private final List<Query> excluded = new ArrayList<>();
    private Token previous = new Token(Kind.END, 0, 0, "");
    private Token next;
    private int brackets;
    private int terms;

    private Parser(String text, double defaultP) {
        this.text = text;
        this.defaultP = defaultP;
        this.lexer = new Lexer(text);
        this.next = lexer.next();
    }

    /** Returns the query that the text spells. */
    public static Query parse(String text, double defaultP) {
        Shape.checkP(defaultP);
        return new Parser(text, defaultP).whole();
    }

    private Query whole() {
        Token first = next;
        Query query = or();
        if (next.kind() != Kind.END) {
            throw error(next, "this bracket closes nothing; remove it, or add the ( that it belongs to");
        }
        return required.isEmpty() && excluded.isEmpty()
                ? query
                : at(first, () -> new Query.Filtered(query, required, excluded));
    }

    private Query or() {
        Token first = next;
        List<Query> operands = new ArrayList<>();
        Double p = null;
        operands.add(and());
        while (accept(Kind.OR)) {
            p = exponent(p);
            operands.add(and());
        }
        double chainP = p == null ? defaultP : p;
        return operands.size() == 1 ? operands.get(0) : at(first, () -> new Query.Or(chainP, operands));
    }

    private Query and() {
        Token first = next;
        List<Query> operands = new ArrayList<>();
        Double p = null;
        clause(operands);
        while (next.kind() == Kind.AND || next.beginsOperand()) {
            if (accept(Kind.AND)) {
                p = exponent(p);
                clause(operands);
            } else {
                neighbour(operands);
            }
        }
        if (operands.isEmpty()) {
            throw error(first, "-x only removes documents that the rest of the query finds; here write NOT x");
        }
        double chainP = p == null ? defaultP : p;
        return operands.size() == 1 ? operands.get(0) : at(first, () -> new Query.And(chainP, operands));
    }

    /** Reads the p after an operator, if any, and returns the p of its chain so far. */
    private @Nullable Double exponent(@Nullable Double chainP) {
        if (!accept(Kind.CARET)) {
            return chainP;
        }
        double p = number(previous, "p, a number from 1 up or inf, as in AND^3");
        if (chainP != null && chainP != p) {
            throw error(previous, "a chain of operators has one p; add brackets, as in (a OR^2 b) OR^5 c");
        }
        return at(previous, () -> {
            Shape.checkP(p);
            return p;
        });
    }

    /** Reads a clause that follows another with no operator, which is where another system's operator would be. */
    private void neighbour(List<Query> operands) {
        Token word = next;
        if (word.start() == previous.end() && (word.kind() == Kind.PLUS || word.kind() == Kind.MINUS)) {
            throw error(word, "put a space before this sign to make it a filter, or quote the whole term");
        }
        clause(operands);
        if (word.kind() == Kind.WORD && word.end() == previous.end() && next.beginsOperand()) {
            String fault = ForeignSyntax.faultBetweenOperands(word.value());
            if (fault != null) {
                throw error(word, fault);
            }
        }
    }

    private void clause(List<Query> operands) {
        if (!accept(Kind.PLUS) && !accept(Kind.MINUS)) {
            operands.add(negations());
            return;
        }
        Token sign = previous;
        if (brackets > 0) {
            throw error(sign, "+ and - apply to the whole query; move this outside all brackets, or use AND or NOT");
        }
        if (next.start() != sign.end() || next.kind() == Kind.END) {
            throw error(sign, "+ and - go directly before a term, as in -draft; remove the sign or the space");
        }
        Query query = near();
        if (sign.kind() == Kind.PLUS) {
            required.add(query);
            operands.add(query);
        } else if (query instanceof Query.Weighted) {
            throw error(sign, "-x removes documents, so it takes no weight; to lower their score write NOT x^2");
        } else {
            excluded.add(query);
        }
    }

    private Query negations() {
        Token first = next;
        int count = 0;
        while (accept(Kind.NOT)) {
            if (++count > Query.MAX_DEPTH) {
                throw error(previous, Shape.TOO_DEEP);
            }
        }
        Query query = near();
        for (int i = 0; i < count; i++) {
            Query operand = query;
            query = at(first, () -> Query.not(operand));
        }
        return query;
    }

    private Query near() {
        Query left = operand();
        if (!accept(Kind.NEAR)) {
            return left;
        }
        Token near = previous;
        if (!DISTANCE.matcher(near.value()).matches()) {
            throw error(near, "NEAR/ needs a whole number of words, as in NEAR/3");
        }
        int distance = (int) Math.min(Long.parseLong(near.value()), Integer.MAX_VALUE);
        Query right = operand();
        if (next.kind() == Kind.NEAR) {
            throw error(next, "NEAR joins two operands and no more; write (a NEAR/3 b) AND (b NEAR/3 c)");
        }
        if (left instanceof Query.Field a
                && right instanceof Query.Field b
                && a.name().equals(b.name())) {
            return at(near, () -> Query.field(a.name(), Query.near(a.query(), b.query(), distance)));
        }
        return at(near, () -> Query.near(left, right, distance));
    }

    private Query operand() {
        Query query = accept(Kind.FIELD) ? field(previous) : primary();
        if (!accept(Kind.CARET)) {
            return query;
        }
        Token caret = previous;
        if (next.kind() == Kind.CARET) {
            throw error(next, "an operand has one weight; remove this one");
        }
        double weight = number(caret, "a weight, a number above 0, as in jazz^2");
        return at(caret, () -> query.weight(weight));
    }

    private Query field(Token field) {
        if (!Lexer.isQuote(text.charAt(field.start()))) {
            refuseForeignSyntax(field);
        }
        if (next.start() != field.end() || next.kind() == Kind.END) {
            throw error(field, "a term goes directly after a field, as in title:word; quote a colon to search for it");
        }
        Query query = primary();
        return at(field, () -> Query.field(field.value(), query));
    }

    private Query primary() {
        Token token = next;
        if (accept(Kind.OPEN)) {
            return bracketed(token);
        }
        if (!accept(Kind.WORD) && !accept(Kind.QUOTED)) {
            throw error(token, Expectations.operand(previous, token));
        }
        int quote = token.kind() == Kind.QUOTED ? 1 : 0;
        if (quote == 0) {
            refuseForeignSyntax(token);
        }
        Query leaf = Literals.read(text, token.start() + quote, token.end() - quote);
        terms += leaf instanceof Query.Phrase phrase ? phrase.parts().size() : 1;
        if (terms > Query.MAX_TERMS) {
            throw error(token, Shape.TOO_LARGE);
        }
        return leaf;
    }

    private Query bracketed(Token open) {
        if (++brackets > Query.MAX_DEPTH) {
            throw error(open, Shape.TOO_DEEP);
        }
        Query query = or();
        if (!accept(Kind.CLOSE)) {
            throw error(open, "this bracket is never closed; add a ) where the group ends");
        }
        brackets--;
        return query;
    }

    private void refuseForeignSyntax(Token word) {
        ForeignSyntax.Fault fault = ForeignSyntax.faultIn(word.value());
        if (fault != null) {
            throw new QueryException(fault.message(), text, word.start() + fault.offset());
        }
        boolean beforeBracket = word.kind() == Kind.WORD && text.startsWith("(", word.end());
        if (beforeBracket && FIELD_CODE.matcher(word.value()).matches()) {
            throw error(word, "a field needs a colon, as in title:(a OR b); if this is a word, put a space after it");
        }
    }

    private double number(Token caret, String expected) {
        if (NUMBER.matcher(caret.value()).matches()) {
            return Double.parseDouble(caret.value());
        }
        if (INFINITY.matcher(caret.value()).matches()) {
            return Double.POSITIVE_INFINITY;
        }
        throw error(caret, "after ^ comes " + expected);
    }

    private boolean accept(Kind kind) {
        if (next.kind() != kind) {
            return false;
        }
        previous = next;
        next = lexer.next();
        return true;
    }

    /** Gives a place to what the query's own checks refuse. */
    private <T> T at(Token token, Supplier<T> build) {
        try {
            return build.get();
        } catch (QueryException e) {
            throw error(token, e.reason());
        }
    }

    private QueryException error(Token token, String message) {
        return new QueryException(message, text, token.start());
    }
}
