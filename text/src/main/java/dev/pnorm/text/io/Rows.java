package dev.pnorm.text.io;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a table, in order. */
interface Rows {
    /** Returns the next row, or null after the last. */
    @Nullable
    Row next() throws IOException;

    /** The cells of a row, and the line that it begins on. */
    record Row(long line, List<String> cells) {
        boolean isBlank() {
            for (String cell : cells) {
                if (!cell.isBlank()) {
                    return false;
                }
            }
            return true;
        }

        long filled() {
            return cells.stream().filter(cell -> !cell.isBlank()).count();
        }
    }
}
