package dev.pnorm.syntax;

import static dev.pnorm.Query.term;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Query;
import dev.pnorm.QueryException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class ShapeTest {
    private static final Query A = term("a");
    private static final Query B = term("b");
    private static final List<UnaryOperator<Query>> WRAPPERS =
            List.of(Query::not, q -> Query.and(q, B).weight(2), q -> Query.field("f", q));

    @Test
    void textPastALimitIsRefusedByName() {
        assertRefused("100 levels", () -> Query.parse("(".repeat(100_000)));
        assertRefused("100 levels", () -> Query.parse("NOT ".repeat(100_000) + "a"));
        assertRefused("100 levels", () -> Query.parse("f:(a OR ".repeat(60) + "a" + ")".repeat(60)));
        assertRefused("10000 terms", () -> Query.parse("a ".repeat(1_000_000)));
        assertRefused("10000 terms", () -> Query.parse('"' + "a* ".repeat(1_000_000) + '"'));
    }

    @Test
    void aTreeBuiltPastALimitIsRefusedByName() {
        for (UnaryOperator<Query> wrapper : WRAPPERS) {
            assertRefused("100 levels", () -> repeat(wrapper, Query.MAX_DEPTH + 1));
        }
        assertRefused("10000 terms", () -> Query.or(2, Collections.nCopies(Query.MAX_TERMS + 1, A)));
    }

    @Test
    void sharedSubtreesCountEachTime() {
        assertRefused("10000 terms", () -> repeat(q -> Query.and(q, q), 90));
        Query wide = Query.or(2, Collections.nCopies(Query.MAX_TERMS, A));
        assertRefused("10000 terms", () -> Query.and(2, Collections.nCopies(1_000_000, wide)));
        assertRefused("10000 terms", () -> wide.excluding(B));
    }

    @Test
    void termsCountWhateverTheyAreWrappedIn() {
        List<Query> pairs = List.of(
                Query.phrase(Query.prefix("a"), B),
                Query.near(A, B, 2),
                Query.or(A, B).weight(2),
                Query.not(Query.or(A, B)),
                Query.field("f", Query.or(A, B)));
        for (Query pair : pairs) {
            Query full = Query.and(2, Collections.nCopies(Query.MAX_TERMS / 2, pair));
            assertRefused("10000 terms", () -> Query.or(full, A));
        }
    }

    @Test
    void marksThatReverseTextPrintAsEscapes() {
        for (char mark : new char[] {0x202a, 0x202e, 0x2066, 0x2069}) {
            assertEquals("\"a\\u%04x\"".formatted((int) mark), term("a" + mark).toString());
        }
    }

    @Test
    void aQueryAtTheLimitsParsesBack() {
        List<Query> queries = new ArrayList<>();
        WRAPPERS.forEach(wrapper -> queries.add(repeat(wrapper, Query.MAX_DEPTH)));
        WRAPPERS.forEach(wrapper -> queries.add(B.requiring(repeat(wrapper, Query.MAX_DEPTH - 1))));
        queries.add(Query.or(2, Collections.nCopies(Query.MAX_TERMS, A)));
        queries.forEach(query -> assertEquals(query, Query.parse(query.toString())));
    }

    @Test
    void aHugeWordIsStillAWord() {
        String word = "a.ti,ab,-".repeat(50_000);
        assertEquals(term(word), Query.parse(word));
    }

    @Test
    void valuesOutOfRangeAreRefused() {
        assertRefused("empty", () -> term(""));
        assertRefused("two or more", Query::and);
        assertRefused("from 1 to inf", () -> Query.or(0.5, A, B));
        assertRefused("from 1 to inf", () -> Query.or(Double.NaN, A));
        assertRefused("above 0", () -> A.weight(Double.NaN));
        assertRefused("above 0", () -> A.weight(1e-200).weight(1e-200));
        assertRefused("outside a NOT", () -> new Query.Not(A.weight(2)));
        assertRefused("weight it whole", () -> Query.near(A, Query.or(A, B.weight(2)), 2));
        assertRefused("needs a filter", () -> new Query.Filtered(A, List.of(), List.of()));
        assertRefused("terms and prefixes", () -> Query.phrase(A, Query.not(B)));
        assertRefused("Query.phrase", () -> new Query.Phrase(List.of(A, B)));
    }

    @Test
    void filtersStayAtTheRoot() {
        assertRefused("whole query", () -> Query.or(A.excluding(B), B));
        assertRefused("whole query", () -> A.requiring(B.excluding(A)));
        assertEquals(
                new Query.Filtered(A, List.of(B, A), List.of(B)),
                A.requiring(B.weight(3)).excluding(B).excluding(Query.not(A)));
    }

    @Test
    void anOperatorOfOneOperandIsThatOperand() {
        assertEquals(A, Query.and(A.weight(3)));
    }

    @Test
    void operandsAreCopied() {
        List<Query> operands = new ArrayList<>(List.of(A, B));
        Query query = new Query.And(2, operands);
        operands.clear();
        assertEquals(Query.and(A, B), query);
    }

    @Test
    void aRewriteReachesEveryTermAndKeepsTheRest() {
        String text = "+f:(a NEAR/2 (a OR^3 c*))^2 AND^4 NOT a -a";
        assertEquals(Query.parse(text.replace('a', 'b')), renamed(Query.parse(text)));
    }

    private static Query renamed(Query query) {
        return query.equals(A) ? B : query.mapOperands(ShapeTest::renamed);
    }

    private static Query repeat(UnaryOperator<Query> wrapper, int times) {
        Query query = A;
        for (int i = 0; i < times; i++) {
            query = wrapper.apply(query);
        }
        return query;
    }

    private static void assertRefused(String cause, Executable build) {
        String message = assertThrows(QueryException.class, build).getMessage();
        assertTrue(message.contains(cause), message);
    }
}
