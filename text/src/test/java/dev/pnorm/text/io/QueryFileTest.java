package dev.pnorm.text.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QueryFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "q1\ta OR b\nq2\t\"c d\"\n",
                "\uFEFF# my queries\r\nq1 \t a OR b\t\r\n\t\r\n\r\nq2\t\"c d\"",
                "Saved today\n\nID\tQuery \nq1\ta OR b\nq2\t\"\"\"c d\"\"\"\n",
                "id;query;\nq1;a OR b;\n;;\nq2;\"\"\"c d\"\"\";\n",
                "\"id\",\"query\"\n\"q1\",\"a OR b\"\n\"q2\",\"\"\"c d\"\"\"\n"
            })
    void readsLinesHoweverTheyWereSaved(String content) throws IOException {
        assertEquals(List.of("q1: a OR b", "q2: \"c d\""), read(content));
    }

    @Test
    void rewritesSmartsBooleanQueries() throws IOException {
        assertEquals(List.of("1: (\"a\" AND (\"b-c\" OR NOT (\"d\")))", "2: \"e\""), read("""
                #default_ct = 3;
                #q1= #and ('a',
                           #or('b-c', #not ('d')) ) ;
                #q2 = 'e';
                #endcoll;
                """));
    }

    @Test
    void marksSmartsProseAsProse() throws IOException {
        Path file = Files.writeString(folder.resolve("q"), ".I 01\n.W\nWhat (if\nany)?\n.N\nAsked in May\n.I 0\n");
        assertEquals(List.of(new QueryFile.Entry("1", "What (if any)?", true, file + ":1")), QueryFile.read(file));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            q1\\ta\\nq2 b              | :2: expected an id, then a tab
            a OR b\\tq1                | :1: the id must come before the query
            q1\\ta\\tb                 | :1: expected an id, then a tab
            q1\\ta\\nq1\\tb            | :2: the id 'q1' was used at
            \\n                        | : holds no queries
            "#q1 = #and('a' 'b');"     | :1: expected the form
            "#q1 = #not('a', 'b');"    | :1: expected the form
            "#q1 = #and('a',\\n'b';"   | :2: expected the form
            "#q1 = #and('a', 'b')"     | :1: query 1 has no closing semicolon
            """)
    void namesTheFault(String content, String expected) {
        String message = assertThrows(InputException.class, () -> read(content.translateEscapes()))
                .getMessage();
        assertTrue(message.startsWith(folder.resolve("q") + expected), message);
    }

    private List<String> read(String content) throws IOException {
        return QueryFile.read(Files.writeString(folder.resolve("q"), content)).stream()
                .map(entry -> entry.id() + ": " + entry.text())
                .toList();
    }
}
