package dev.pnorm.syntax;

import dev.pnorm.Query;
import dev.pnorm.syntax.Token.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a query as one line that {@link Parser} reads back to an equal query. */
public final class Printer {
    private final StringBuilder out = new StringBuilder();

    /** The required filters that no plus sign has stood for yet, in order. */
    private final Deque<Query> required = new ArrayDeque<>();

    private Printer() {}

    /** Returns the text of a query. */
    public static String print(Query query) {
        Printer printer = new Printer();
        if (query instanceof Query.Filtered filtered) {
            printer.filtered(filtered);
        } else {
            printer.expression(query, false);
        }
        return printer.out.toString();
    }

    /** Returns a p or a weight as query text has it. */
    public static String number(double value) {
        String text = value == Double.POSITIVE_INFINITY ? "inf" : Double.toString(value);
        return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }

    private void filtered(Query.Filtered filtered) {
        required.addAll(filtered.required());
        if (!plus(filtered.query())) {
            expression(filtered.query(), true);
        }
        for (Query filter : required) {
            out.append(" -");
            operand(new Query.Not(filter));
        }
        for (Query filter : filtered.excluded()) {
            out.append(" -");
            operand(filter);
        }
    }

    /** Writes {@code +query} if that is the next required filter, and says whether it was. */
    private boolean plus(Query query) {
        if (!Shape.unweighted(query).equals(required.peek())) {
            return false;
        }
        required.remove();
        out.append('+');
        operand(query);
        return true;
    }

    private void expression(Query query, boolean outermost) {
        if (query instanceof Query.And and) {
            chain("AND", and.p(), and.operands(), outermost);
        } else if (query instanceof Query.Or or) {
            chain("OR", or.p(), or.operands(), outermost);
        } else if (query instanceof Query.Near near) {
            operand(near.left());
            out.append(" NEAR/").append(near.distance()).append(' ');
            operand(near.right());
        } else {
            negations(query);
        }
    }

    private void chain(String name, double p, List<Query> operands, boolean outermost) {
        String operator = " " + name + (p == Query.DEFAULT_P ? "" : "^" + number(p)) + " ";
        String separator = "";
        for (Query operand : operands) {
            out.append(separator);
            separator = operator;
            if (!(outermost && plus(operand))) {
                negations(operand);
            }
        }
    }

    private void negations(Query query) {
        if (query instanceof Query.Not not) {
            out.append("NOT ");
            negations(not.operand());
        } else {
            operand(query);
        }
    }

    private void operand(Query query) {
        if (query instanceof Query.Weighted weighted) {
            operand(weighted.query());
            out.append('^').append(number(weighted.weight()));
        } else if (query instanceof Query.Field field) {
            out.append(word(field.name(), "")).append(':');
            primary(field.query());
        } else {
            primary(query);
        }
    }

    private void primary(Query query) {
        if (query instanceof Query.Term term) {
            out.append(word(term.text(), ""));
        } else if (query instanceof Query.Prefix prefix) {
            out.append(word(prefix.text(), "*"));
        } else if (query instanceof Query.Phrase phrase) {
            out.append(phrase.parts().stream().map(Printer::phrasePart).collect(Collectors.joining(" ", "\"", "\"")));
        } else {
            out.append('(');
            expression(query, false);
            out.append(')');
        }
    }

    private static String phrasePart(Query part) {
        return part instanceof Query.Prefix prefix
                ? Literals.escape(prefix.text(), true) + "*"
                : Literals.escape(((Query.Term) part).text(), true);
    }

    private static String word(String text, String star) {
        String escaped = Literals.escape(text, !star.isEmpty());
        return escaped.equals(text) && isPlainWord(text) && isPlainWord(text + star)
                ? text + star
                : '"' + escaped + star + '"';
    }

    private static boolean isPlainWord(String word) {
        return word.chars().noneMatch(c -> c == ':' || Lexer.endsWord((char) c))
                && !word.startsWith("+")
                && !word.startsWith("-")
                && Lexer.kindOf(word) == Kind.WORD
                && ForeignSyntax.faultIn(word) == null
                && ForeignSyntax.faultBetweenOperands(word) == null;
    }
}
