package dev.pnorm.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pnorm.Query;
import dev.pnorm.QueryException;
import dev.pnorm.column.Column;
import dev.pnorm.index.Dictionary;
import dev.pnorm.index.Segment;
import dev.pnorm.index.Snapshot;
import dev.pnorm.match.BestWeights;
import dev.pnorm.match.Pacer;
import org.jspecify.annotations.Nullable;

/** Leaves over weighted documents, whose terms are exact keys in which a colon is an ordinary character. */
final class WeightedLeaves implements Leaves {
    private final Snapshot snapshot;
    private final Pacer pacer;
    private final DerivedColumns derived;

    WeightedLeaves(Snapshot snapshot, Pacer pacer) {
        this.snapshot = snapshot;
        this.pacer = pacer;
        derived = new DerivedColumns(snapshot);
    }

    @Override
    public Slot find(@Nullable String field, Query leaf) {
        if (leaf instanceof Query.Term term) {
            String key = keyOf(field, term.text());
            return new Slot(
                    Slot.columns(snapshot, live -> live.segment().terms().find(key)), 1);
        }
        if (leaf instanceof Query.Prefix prefix) {
            return new Slot(derived.make(segment -> bestOf(keyOf(field, prefix.text()), segment)), 1);
        }
        throw new QueryException(leaf + " needs text, but this index holds weighted documents, whose terms are exact"
                + " keys; put a key in quotes, with \\* for a star, to search for it as written");
    }

    private static String keyOf(@Nullable String field, String text) {
        return field == null ? text : field + ":" + text;
    }

    /** Reads every key, so that an index whose queries have no prefixes need not keep them sorted. */
    private Column bestOf(String prefix, Segment segment) {
        if (!UTF_8.newEncoder().canEncode(prefix)) {
            return Column.EMPTY;
        }
        byte[] start = prefix.getBytes(UTF_8);
        Dictionary terms = segment.terms();
        BestWeights best = new BestWeights(segment.size(), pacer);
        for (int term = 0; term < terms.keys().size(); term++) {
            if (terms.keys().startsWith(term, start)) {
                best.add(terms.columns(), term);
            }
            pacer.spend(1);
        }
        return best.finish();
    }
}
