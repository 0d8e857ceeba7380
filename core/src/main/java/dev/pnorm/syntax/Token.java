package dev.pnorm.syntax;

/**
 * A piece of query text, from {@code start} up to {@code end}.
 *
 * @param value a field's name, what follows a caret or {@code NEAR/}, or else the text as written
 */
record Token(Kind kind, int start, int end, String value) {
    enum Kind {
        WORD,
        QUOTED,
        FIELD,
        OPEN,
        CLOSE,
        AND,
        OR,
        NOT,
        NEAR,
        CARET,
        PLUS,
        MINUS,
        END
    }

    boolean beginsOperand() {
        return switch (kind) {
            case WORD, QUOTED, FIELD, OPEN, NOT, PLUS, MINUS -> true;
            case CLOSE, AND, OR, NEAR, CARET, END -> false;
        };
    }
}
