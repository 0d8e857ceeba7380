package dev.pnorm.search;

import dev.pnorm.Query;
import dev.pnorm.QueryException;
import dev.pnorm.column.Column;
import dev.pnorm.index.LiveSegment;
import dev.pnorm.index.Schema;
import dev.pnorm.index.Snapshot;
import dev.pnorm.index.TermWeights;
import dev.pnorm.match.Frequencies;
import dev.pnorm.match.Near;
import dev.pnorm.match.Pacer;
import dev.pnorm.match.Part;
import dev.pnorm.match.PartReader;
import dev.pnorm.match.Phrase;
import dev.pnorm.match.Scope;
import dev.pnorm.match.Word;
import dev.pnorm.spi.Analysis;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Leaves over text documents. A bare word has its column in the index; any other leaf's is made from positions. */
final class TextLeaves implements Leaves {
    private final Snapshot snapshot;
    private final Analysis analysis;
    private final Pacer pacer;
    private final Consumer<Query> stopped;
    private final DerivedColumns derived;
    private final Frequencies frequencies;
    /** By term, or by a list of all else that decides a slot. */
    private final Map<Object, Slot> slots = new HashMap<>();

    /** Tells {@code stopped} of the stop words in those leaves that have other words too. */
    TextLeaves(Snapshot snapshot, Analysis analysis, Pacer pacer, Consumer<Query> stopped) {
        this.snapshot = snapshot;
        this.analysis = analysis;
        this.pacer = pacer;
        this.stopped = stopped;
        derived = new DerivedColumns(snapshot);
        frequencies = new Frequencies(snapshot, pacer);
    }

    @Override
    public @Nullable Slot find(@Nullable String fieldName, Query leaf) {
        int field = fieldName == null ? Scope.ALL_FIELDS : numberOf(fieldName);
        PartReader reader = new PartReader(analysis);
        Slot slot = leaf instanceof Query.Near near
                ? near(field, near, reader.side(near.left()), reader.side(near.right()))
                : phrase(field, leaf, reader.phrase(leaf));
        if (slot != null) {
            for (String word : reader.stopWords()) {
                stopped.accept(fieldName == null ? Query.term(word) : Query.field(fieldName, Query.term(word)));
            }
        }
        return slot;
    }

    private @Nullable Slot phrase(int field, Query leaf, List<Part> parts) {
        if (parts.isEmpty()) {
            return null;
        }
        Part first = parts.get(0);
        if (parts.size() == 1 && field == Scope.ALL_FIELDS && first.prefix() == null && first.term() != null) {
            String term = first.term();
            return slots.computeIfAbsent(term, key -> stored(term));
        }
        return slots.computeIfAbsent(
                List.of(field, parts),
                key -> parts.size() == 1
                        ? slot(derive(field, leaf, scope -> Word.column(first, scope)), frequencies.ofWord(first))
                        : slot(derive(field, leaf, scope -> Phrase.column(parts, scope)), frequencies.ofPhrase(parts)));
    }

    private @Nullable Slot near(int field, Query.Near near, List<List<Part>> left, List<List<Part>> right) {
        if (left.isEmpty() && right.isEmpty()) {
            return null;
        }
        return slots.computeIfAbsent(
                List.of(field, left, right, near.distance()),
                key -> slot(
                        derive(field, near, scope -> Near.column(left, right, near.distance(), scope)),
                        frequencies.ofNear(left, right)));
    }

    private Slot stored(String term) {
        Column[] columns = new Column[snapshot.segments().size()];
        int frequency = 0;
        for (int i = 0; i < columns.length; i++) {
            LiveSegment live = snapshot.segments().get(i);
            int number = live.segment().terms().keys().find(term);
            columns[i] =
                    number < 0 ? Column.EMPTY : live.segment().terms().columns().get(number);
            frequency += number < 0 ? 0 : live.frequency(number);
        }
        return slot(columns, frequency);
    }

    private Column[] derive(int field, Query leaf, Function<Scope, Column> matcher) {
        Schema schema = snapshot.schema();
        if (!schema.positions()) {
            Query written = field == Scope.ALL_FIELDS
                    ? leaf
                    : Query.field(schema.textFields().get(field), leaf);
            throw new QueryException(written + " needs word positions, which this index was built without; build it"
                    + " again with them, or search for single words and name no text field");
        }
        for (LiveSegment live : snapshot.segments()) {
            live.segment().wording().awaitPositions(pacer::check);
        }
        return derived.make(segment -> matcher.apply(new Scope(segment, field, schema.weighting(), pacer)));
    }

    private Slot slot(Column[] columns, int frequency) {
        return new Slot(columns, TermWeights.collectionFactor(snapshot, frequency));
    }

    private int numberOf(String field) {
        Schema schema = snapshot.schema();
        int number = schema.textFields().indexOf(field);
        if (number < 0) {
            List<String> known = Stream.concat(schema.textFields().stream(), schema.keywordFields().stream())
                    .map(name -> "'" + name + "'")
                    .toList();
            throw new QueryException("unknown field '" + field + "'; this index has "
                    + (known.isEmpty() ? "no fields" : String.join(", ", known))
                    + ". To search for a word with a colon, put it in quotes");
        }
        return number;
    }
}
