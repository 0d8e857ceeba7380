package dev.pnorm.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.pnorm.Query;
import dev.pnorm.QueryException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Runs the examples of docs/queries.md. */
class ManualTest {
    private static final Pattern CODE = Pattern.compile("`([^`]+)`");

    private record Row(List<String> left, String right) {}

    @Test
    void queriesReadAsTheManualSays() throws IOException {
        for (Row row : rowsUnder("| You write ")) {
            assertEquals(row.right(), Query.parse(row.left().get(0)).toString());
        }
    }

    @Test
    void foreignSyntaxIsRefusedAndItsTranslationIsNot() throws IOException {
        for (Row row : rowsUnder("| Refused ")) {
            row.left().forEach(text -> assertThrows(QueryException.class, () -> Query.parse(text), text));
            Query.parse(row.right());
        }
    }

    @Test
    void theJavaExampleHolds() {
        Query parsed = Query.parse("(jazz OR blues^0.5) AND^3 live -bootleg");
        Query built = Query.and(
                        3, Query.or(Query.term("jazz"), Query.term("blues").weight(0.5)), Query.term("live"))
                .excluding(Query.term("bootleg"));
        assertEquals(parsed, built);
    }

    private static List<Row> rowsUnder(String header) throws IOException {
        List<Row> rows = new ArrayList<>();
        boolean inTable = false;
        for (String line : Files.readAllLines(Path.of("../docs/queries.md"))) {
            inTable = line.startsWith(header) || (inTable && line.startsWith("|"));
            if (inTable && line.startsWith("| `")) {
                String[] cells = line.split("\\|", -1);
                rows.add(new Row(code(cells[1]), code(cells[2]).get(0)));
            }
        }
        assertFalse(rows.isEmpty(), header);
        return rows;
    }

    private static List<String> code(String cell) {
        return CODE.matcher(cell).results().map(match -> match.group(1)).toList();
    }
}
