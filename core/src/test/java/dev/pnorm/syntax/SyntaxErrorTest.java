package dev.pnorm.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Query;
import dev.pnorm.QueryException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyntaxErrorTest {
    /** In each row, ‸ marks where the error must point. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '§', textBlock = """
            ‸                          => empty
            a AND‸                     => the query ends
            ‸OR                        => each side
            a AND ‸OR b                => each side
            (‸)                        => brackets are empty
            (a OR ‸)                   => missing before this bracket
            ‸(a OR (b)                 => never closed
            a‸) b                      => closes nothing
            ‸"a b                      => never closed
            a ‸""                      => nothing between
            a:(‸^                      => missing before ^
            a‸^0                       => above 0
            a‸^-1                      => above 0
            a‸^inf                     => finite
            a‸^0,5                     => a weight
            a‸^NaN                     => a weight
            a^2‸^3                     => one weight
            a AND‸^0.5 b               => from 1 to inf
            a AND‸^ b                  => comes p
            a OR^2 b OR‸^3 c           => add brackets
            ‸-a                        => write NOT x
            a OR ‸-b                   => write NOT x
            a (b ‸-c)                  => outside all brackets
            a ‸- b                     => directly before
            a ‸-b^2                    => no weight
            poly(a)‸-binding           => quote the whole term
            a NOT ‸-b                  => go first
            ‸title: a                  => directly after
            state:‸OR                  => quote it
            ‸*itis                     => only end a word
            wom‸*n                     => only end a word
            "a ‸* b"                   => only end a word
            "c:‸\\dir"                 => backslash
            a ‸NEAR/0 b                => at least 1
            a ‸NEAR/x b                => whole number
            a NEAR/2 b ‸NEAR/2 c       => two operands
            a ‸NEAR/2 (b AND c)        => bracketed ORs
            a ‸NEAR/2 b^2              => weight it whole
            title:a ‸NEAR/2 b          => one field
            a ‸&& b                    => write AND
            a ‸& b                     => write AND
            a‸|b                       => write OR
            a ‸!b                      => write NOT
            a ‸XOR b                   => not an operator
            a ‸NEAR b                  => NEAR/n
            a ‸adj3 (b OR c)           => NEAR/n
            a ‸W/3 b                   => NEAR/n
            a ‸N3 b                    => NEAR/n
            a ‸/s b                    => NEAR/n
            a ‸NEXT b                  => NEAR/n
            "a b"‸~3                   => NEAR/3
            wom‸?n                     => wildcard
            wom‸#n                     => wildcard
            neoplas‸$                  => truncation
            negligen‸!                 => truncation
            x‸[tiab]                   => title:word
            "x y"‸[Mesh:NoExp]         => title:word
            cancer‸.ti,ab.             => title:word
            (a OR b)‸.mp.              => title:word
            TI‸=(a OR b)               => title:word
            ‸TITLE-ABS-KEY(a OR b)     => needs a colon
            exp Neoplasms‸/            => subject headings
            ‸'heart attack'            => double quotes
            ‸{heart attack}            => double quotes
            ‸#1 AND #2                 => numbered line
            ‸or/1-5                    => numbered lines
            year:‸>2010                => comparisons
            a ‸–b                      => not a minus
            a ‸, b                     => punctuation
            """)
    void pointsAtTheFaultAndNamesIt(String marked, String cause) {
        String text = marked.replace("‸", "");
        QueryException error = assertThrows(QueryException.class, () -> Query.parse(text));
        assertTrue(error.reason().contains(cause), error.reason());
        assertEquals(marked.indexOf('‸'), error.position());
        assertEquals(text, error.text().orElseThrow());
    }

    @Test
    void theMessageCountsCharactersFromOne() {
        QueryException error = assertThrows(QueryException.class, () -> Query.parse("🎷 )"));
        assertEquals("at character 3: " + error.reason(), error.getMessage());
    }

    @Test
    void aBadDefaultPHasNoPosition() {
        assertEquals(
                -1,
                assertThrows(QueryException.class, () -> Query.parse("a", Double.NaN))
                        .position());
    }
}
