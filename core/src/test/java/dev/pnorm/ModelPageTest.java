package dev.pnorm;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The scores that the manual quotes. */
class ModelPageTest {
    @Test
    void theTableOfExamplesHolds() throws IOException {
        List<String> rows = Files.readAllLines(Path.of("../docs/model.md")).stream()
                .filter(line -> line.matches("\\| `.*`( \\| [\\d.]+){4} .*"))
                .toList();
        assertEquals(9, rows.size());
        for (String row : rows) {
            List<String> fields = List.of(row.substring(2).replace("`", "").split(" \\| "));
            ColumnScorer scorer = ColumnScorer.of(
                    Map.of("a", column(fields.get(1)), "b", column(fields.get(2)), "c", column(fields.get(3))));
            assertEquals(Float.parseFloat(fields.get(4)), scorer.score(Query.parse(fields.get(0)))[0], 0.0005, row);
        }
    }

    private static float[] column(String weight) {
        return new float[] {Float.parseFloat(weight)};
    }
}
