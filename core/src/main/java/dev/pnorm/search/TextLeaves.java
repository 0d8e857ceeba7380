package dev.pnorm.search;

import dev.pnorm.Query;
import dev.pnorm.QueryException;
import dev.pnorm.column.Column;
import dev.pnorm.index.Snapshot;
import dev.pnorm.index.TermWeights;
import dev.pnorm.spi.Analysis;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Leaves over text documents. */
final class TextLeaves implements Leaves {
    private final Snapshot snapshot;
    private final Analysis analysis;
    private final Map<String, Slot> slotOfTerm = new HashMap<>();

    TextLeaves(Snapshot snapshot, Analysis analysis) {
        this.snapshot = snapshot;
        this.analysis = analysis;
    }

    @Override
    public @Nullable Slot find(@Nullable String field, Query leaf) {
        List<String> words = new ArrayList<>(1);
        if (leaf instanceof Query.Term term) {
            analysis.split(term.text(), (buffer, length, start, end) -> words.add(new String(buffer, 0, length)));
        }
        if (field != null || words.size() != 1) {
            throw new QueryException(leaf + " needs positions, which this index does not have");
        }
        String term = analysis.term(words.get(0));
        return term == null ? null : slotOfTerm.computeIfAbsent(term, this::slotOf);
    }

    private Slot slotOf(String term) {
        Column[] columns = Slot.columns(snapshot, live -> live.segment().terms().find(term));
        return new Slot(columns, TermWeights.collectionFactor(snapshot, Slot.frequency(snapshot, columns)));
    }
}
