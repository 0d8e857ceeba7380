package dev.pnorm.search;

import dev.pnorm.column.Column;
import dev.pnorm.index.LiveSegment;
import dev.pnorm.index.Snapshot;
import java.util.List;
import java.util.function.Function;

/** What a leaf of a query reads: a column in each segment of a snapshot, and the factor that scales them all. */
final class Slot {
    private final Column[] columns;
    private final float factor;
    private final long postings;
    private final float max;
    private final float floor;

    Slot(Column[] columns, float factor) {
        this.columns = columns;
        this.factor = factor;
        long total = 0;
        float greatest = 0;
        float least = columns.length == 0 ? 0 : 1;
        for (Column column : columns) {
            total += column.postings();
            greatest = Math.max(greatest, column.max());
            least = Math.min(least, column.floor());
        }
        postings = total;
        max = greatest;
        floor = least;
    }

    /** Finds a column in each segment. */
    static Column[] columns(Snapshot snapshot, Function<LiveSegment, Column> finder) {
        List<LiveSegment> segments = snapshot.segments();
        Column[] columns = new Column[segments.size()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = finder.apply(segments.get(i));
        }
        return columns;
    }

    /** Counts the live documents in a column of each segment. */
    static int frequency(Snapshot snapshot, Column[] columns) {
        int frequency = 0;
        for (int i = 0; i < columns.length; i++) {
            frequency += snapshot.segments().get(i).frequency(columns[i]);
        }
        return frequency;
    }

    Column column(int segment) {
        return columns[segment];
    }

    float factor() {
        return factor;
    }

    /** Returns the number of postings, those of deleted documents included. */
    long postings() {
        return postings;
    }

    float max() {
        return max;
    }

    float floor() {
        return floor;
    }

    boolean hasLiveDocument(Snapshot snapshot) {
        return frequency(snapshot, columns) > 0;
    }

    /** Returns the slot that weighs 1 wherever this one weighs anything. */
    Slot binary() {
        Column[] binary = new Column[columns.length];
        for (int i = 0; i < binary.length; i++) {
            binary[i] = columns[i].binary();
        }
        return new Slot(binary, 1);
    }
}
