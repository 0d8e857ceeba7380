package dev.pnorm.lucene;

import java.util.List;

/** What feeds one input slot: a pattern for each field that it is looked for in. Its weight is the best of theirs. */
record Leaf(List<InField> fields) {
    /** How occurrences in a field become weights. */
    enum Kind {
        TEXT,
        FEATURES,
        KEYWORD
    }

    /** A pattern in one field. */
    record InField(String field, Kind kind, Pattern pattern) {}
}
