package dev.pnorm.syntax;

import dev.pnorm.syntax.Token.Kind;

/** Words for a missing operand, the commonest fault in a query, from what stands on either side of the gap. */
final class Expectations {
    private Expectations() {}

    static String operand(Token before, Token found) {
        return switch (found.kind()) {
            case END ->
                before.kind() == Kind.END
                        ? "the query is empty; give it a term"
                        : "the query ends where a term should follow; add one, or quote an operator to search for it";
            case CLOSE ->
                before.kind() == Kind.OPEN
                        ? "these brackets are empty; remove them"
                        : "a term is missing before this bracket; add one, or quote an operator to search for it";
            case AND, OR, NEAR -> found.kind() + " needs a term on each side; add one, or quote it to search for it";
            case NOT -> "NOT needs brackets here, as in (NOT a); quote it to search for it";
            case PLUS, MINUS -> "+ and - go first, as in -title:draft; quote a term that begins with one";
            case CARET -> "a term is missing before ^, which follows a term, a bracket, AND or OR";
            default -> "a term has one field; remove the other, or quote a colon to search for it";
        };
    }
}
