package dev.pnorm.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Query;
import dev.pnorm.QueryException;

/** A Jazzer target, which {@code bin/fuzz} runs: any text is refused at a place in it, or prints and parses back. */
public final class ParserFuzzer {
    private ParserFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        check(text);
        if (!text.isEmpty()) {
            assertParsesBack(Query.term(text));
            assertParsesBack(Query.field(text, Query.prefix(text)));
        }
    }

    /** Returns whether the text is a query. */
    static boolean check(String text) {
        Query query;
        try {
            query = Query.parse(text);
        } catch (QueryException e) {
            assertTrue(e.position() >= 0 && e.position() <= text.length(), text);
            return false;
        }
        assertParsesBack(query);
        return true;
    }

    private static void assertParsesBack(Query query) {
        assertEquals(query, Query.parse(query.toString()));
    }
}
