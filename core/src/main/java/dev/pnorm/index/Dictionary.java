package dev.pnorm.index;

import dev.pnorm.column.Column;
import dev.pnorm.column.Columns;

/** A segment's terms and their columns, numbered alike. */
public record Dictionary(StringTable keys, Columns columns) {
    /** Returns the key's column, which is empty if no document has it. */
    public Column find(String key) {
        int number = keys.find(key);
        return number < 0 ? Column.EMPTY : columns.get(number);
    }
}
