package dev.pnorm.syntax;

import dev.pnorm.Query;
import dev.pnorm.QueryException;
import dev.pnorm.syntax.Token.Kind;

/** Cuts query text into tokens, one at a time, so that a query past a limit is never read to its end. */
final class Lexer {
    private static final String NEAR = "NEAR/";

    private final String text;
    private int position;

    /** Only the first colon names a field, which lets {@code a:b:c} and {@code http://x} be keys. */
    private boolean afterField;

    Lexer(String text) {
        this.text = text;
    }

    /** Includes the non-breaking and invisible spaces that come with text pasted from a paper. */
    static boolean isSpace(char c) {
        return Character.isWhitespace(c)
                || (c > 0x7f && (Character.isSpaceChar(c) || "\u200b\u200e\u200f\u2060\ufeff".indexOf(c) >= 0));
    }

    static boolean isQuote(char c) {
        return c == '"' || (c > 0x7f && "“”„‟«»＂".indexOf(c) >= 0);
    }

    static boolean endsWord(char c) {
        return c == '(' || c == ')' || c == '^' || isSpace(c) || isQuote(c);
    }

    /** Returns the operator that a word spells, or {@code WORD}. */
    static Kind kindOf(String word) {
        if (word.equalsIgnoreCase("AND")) {
            return Kind.AND;
        } else if (word.equalsIgnoreCase("OR")) {
            return Kind.OR;
        } else if (word.equalsIgnoreCase("NOT")) {
            return Kind.NOT;
        }
        return word.regionMatches(true, 0, NEAR, 0, NEAR.length()) ? Kind.NEAR : Kind.WORD;
    }

    Token next() {
        while (position < text.length() && isSpace(text.charAt(position))) {
            position++;
        }
        Token token = read(position);
        position = token.end();
        afterField = token.kind() == Kind.FIELD;
        return token;
    }

    private Token read(int start) {
        if (start == text.length()) {
            return token(Kind.END, start, start);
        }
        char first = text.charAt(start);
        return switch (first) {
            case '(' -> token(Kind.OPEN, start, start + 1);
            case ')' -> token(Kind.CLOSE, start, start + 1);
            case '+' -> token(Kind.PLUS, start, start + 1);
            case '-' -> token(Kind.MINUS, start, start + 1);
            case '^' -> caret(start);
            default -> isQuote(first) ? quoted(start) : word(start);
        };
    }

    private Token caret(int start) {
        int end = endOfWord(start + 1);
        return new Token(Kind.CARET, start, end, text.substring(start + 1, end));
    }

    private Token quoted(int start) {
        int close = start + 1;
        while (close < text.length() && !isQuote(text.charAt(close))) {
            close += text.charAt(close) == '\\' ? 2 : 1;
        }
        if (close >= text.length()) {
            throw new QueryException("this quotation mark is never closed; add one where the phrase ends", text, start);
        }
        if (!text.startsWith(":", close + 1)) {
            return token(Kind.QUOTED, start, close + 1);
        }
        if (Literals.read(text, start + 1, close) instanceof Query.Term name) {
            return new Token(Kind.FIELD, start, close + 2, name.text());
        }
        throw new QueryException("a field's name cannot have a *; name the field in full", text, start);
    }

    private Token word(int start) {
        int end = endOfWord(start);
        String word = text.substring(start, end);
        int colon = afterField ? -1 : word.indexOf(':');
        if (colon > 0) {
            return new Token(Kind.FIELD, start, start + colon + 1, word.substring(0, colon));
        }
        Kind kind = kindOf(word);
        return new Token(kind, start, end, kind == Kind.NEAR ? word.substring(NEAR.length()) : word);
    }

    private int endOfWord(int start) {
        int end = start;
        while (end < text.length() && !endsWord(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private Token token(Kind kind, int start, int end) {
        return new Token(kind, start, end, text.substring(start, end));
    }
}
