package dev.pnorm.syntax;

import static dev.pnorm.Query.and;
import static dev.pnorm.Query.field;
import static dev.pnorm.Query.near;
import static dev.pnorm.Query.not;
import static dev.pnorm.Query.or;
import static dev.pnorm.Query.parse;
import static dev.pnorm.Query.phrase;
import static dev.pnorm.Query.prefix;
import static dev.pnorm.Query.term;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.pnorm.Query;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParserTest {
    private static final Query A = term("a");
    private static final Query B = term("b");
    private static final Query C = term("c");
    private static final Query D = term("d");

    @Test
    void andBindsTighterThanOr() {
        assertEquals(or(and(A, B), and(C, D)), parse("a AND b OR c AND d"));
        assertEquals(or(and(A, B), and(C, D)), parse("(a and b) Or (c d)"));
    }

    @Test
    void bracketsAroundOneOperandChangeNothing() {
        assertEquals(or(and(A, B), C), parse("a (b) OR ((c))"));
    }

    @Test
    void aChainIsOneOperatorAndBracketsAreNeverFlattened() {
        assertEquals(or(A, B, C), parse("a OR b OR c"));
        assertEquals(or(or(A, B), C), parse("(a OR b) OR c"));
        assertNotEquals(parse("a OR b OR c"), parse("(a OR b) OR c"));
    }

    @Test
    void notTakesTheNextOperand() {
        assertEquals(and(A, not(B), C), parse("a NOT b c"));
        assertEquals(or(A, not(B)), parse("a OR NOT b"));
        assertEquals(not(and(not(A), not(not(C)))), parse("NOT (NOT a AND NOT NOT c)"));
    }

    @Test
    void anOperatorHasItsOwnExponentOrTheDefault() {
        assertEquals(and(2.7, A, or(5, B, C)), parse("a AND^2.7 (b OR c)", 5));
        assertEquals(or(Double.POSITIVE_INFINITY, A, B), parse("a OR^INF b"));
        assertEquals(and(3, A, B, C, D), parse("a b AND^3 c AND d"));
    }

    @Test
    void aWeightEndsUpOutermost() {
        assertEquals(and(A, new Query.Weighted(new Query.Not(B), 2)), parse("a NOT b^2"));
        assertEquals(new Query.Weighted(new Query.Field("title", A), 0.5), parse("title:(a^.5)"));
        assertEquals(or(A.weight(6), B), parse("(a^2)^3 OR b"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "orlando",
                "android",
                "nothing",
                "near",
                "non-invasive",
                "covid-19",
                "c++",
                "c#",
                "R&D",
                "##ing",
                "$100",
                "o'brien",
                "mg/kg",
                "3.5",
                "lang=en",
                "β",
                "東京",
                "🎷"
            })
    void isAWord(String word) {
        assertEquals(or(term(word), A), parse(word + " OR a"));
    }

    @Test
    void wordsThatOtherSystemsReserveAreWordsWhereNoOperatorFits() {
        assertEquals(and(term("near"), term("infrared")), parse("near infrared"));
        assertEquals(and(A, term("adj"), B), parse("a AND adj AND b"));
        assertEquals(and(A, term("next"), B), parse("a next b"));
    }

    @Test
    void quotesMakeATermOfAnything() {
        assertEquals(term("ping tree"), parse("“ping tree”"));
        assertEquals(term("ping tree"), parse("„ping tree“"));
        assertEquals(and(A, term("OR"), term("x[1] (y)^2?")), parse("a \"OR\" \"x[1] (y)^2?\""));
        assertEquals(term("5\" * \\ \t"), parse("\"5\\\" \\* \\\\ \\u0009\""));
    }

    @Test
    void aStarEndsAPrefix() {
        assertEquals(prefix("nation"), parse("nation*"));
        assertEquals(prefix("coronary arter"), parse("\"coronary arter*\""));
        assertEquals(phrase(prefix("immun"), term("response"), term("time")), parse("\"immun*  response time\""));
        assertEquals(phrase(prefix("anti"), prefix("-inflam")), parse("anti*-inflam*"));
    }

    @Test
    void nearBindsTighterThanNot() {
        assertEquals(and(C, not(near(A, or(B, prefix("d")), 3))), parse("c NOT a near/3 (b OR d*)"));
        assertEquals(field("title", near(A, B, 1)), parse("title:a NEAR/1 title:b"));
    }

    @Test
    void onlyTheFirstColonNamesAField() {
        assertEquals(field("a", term("b:c")), parse("a:b:c"));
        assertEquals(field("http", term("//x")), parse("http://x"));
        assertEquals(field("source title", or(A, B)), parse("\"source title\":(a OR b)"));
    }

    @Test
    void signsFilterTheWholeQuery() {
        assertEquals(or(A, B).excluding(C), parse("a OR b -c"));
        assertEquals(or(A, B).excluding(field("tag", C)), parse("-tag:c a OR b"));
        assertEquals(and(A.weight(2), B).requiring(A).excluding(or(C, D)), parse("+a^2 b AND -(c OR d)"));
        assertEquals(A.requiring(B), parse("a -(NOT b)"));
    }

    @Test
    void pastedSpacesAreSpaces() {
        assertEquals(or(A, B, C), parse("\ufeffa\u00a0OR\u202fb\r\n\tOR\u3000c\u200b"));
    }
}
