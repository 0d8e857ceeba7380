package dev.pnorm.lucene;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermState;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.queries.intervals.IntervalIterator;
import org.apache.lucene.util.IOSupplier;

/** The open cursors of a query's sources in one segment, with the norms of their fields. */
final class Segment {
    private final LeafReaderContext context;
    private final boolean skipping;
    private final List<Cursor> cursors = new ArrayList<>();
    private final Cursor[][] bySlot;
    private final Map<String, Field> fields = new HashMap<>();

    private record Field(TermsEnum dictionary, Norms norms) {}

    /** Opens the sources, given by slot. Only a search that is {@code skipping} pays for impacts. */
    Segment(LeafReaderContext context, List<List<Source>> sources, boolean skipping) throws IOException {
        this.context = context;
        this.skipping = skipping;
        bySlot = new Cursor[sources.size()][];
        for (int slot = 0; slot < sources.size(); slot++) {
            int first = cursors.size();
            for (Source source : sources.get(slot)) {
                open(slot, source);
            }
            bySlot[slot] = cursors.subList(first, cursors.size()).toArray(Cursor[]::new);
        }
    }

    int maxDoc() {
        return context.reader().maxDoc();
    }

    /** Returns the cursors in the order of their slots. A source that the segment lacks has none. */
    List<Cursor> cursors() {
        return cursors;
    }

    int slots() {
        return bySlot.length;
    }

    Cursor[] cursorsOf(int slot) {
        return bySlot[slot];
    }

    /** Reads every field's norms for the documents that are about to be scored. */
    void readNorms(int[] docs, int first, int lanes) throws IOException {
        for (Field field : fields.values()) {
            field.norms().read(docs, first, lanes);
        }
    }

    private void open(int slot, Source source) throws IOException {
        switch (source) {
            case Source.Postings postings -> {
                IOSupplier<TermState> supplier = postings.states().get(context);
                TermState state = supplier == null ? null : supplier.get();
                if (state != null) {
                    Field field = field(source.field());
                    TermsEnum term = field.dictionary();
                    term.seekExact(postings.term().bytes(), state);
                    cursors.add(
                            skipping
                                    ? Cursor.skipping(
                                            slot, source.weigher(), field.norms(), term.impacts(PostingsEnum.FREQS))
                                    : Cursor.plain(
                                            slot,
                                            source.weigher(),
                                            field.norms(),
                                            term.postings(null, PostingsEnum.FREQS)));
                }
            }
            case Source.Occurrences occurrences -> {
                IntervalIterator intervals = occurrences.intervals().intervals(source.field(), context);
                if (intervals != null) {
                    Norms norms = field(source.field()).norms();
                    cursors.add(Cursor.plain(slot, source.weigher(), norms, new OccurrenceCounts(intervals)));
                }
            }
        }
    }

    private Field field(String name) throws IOException {
        Field field = fields.get(name);
        if (field == null) {
            TermsEnum dictionary = Terms.getTerms(context.reader(), name).iterator();
            field = new Field(dictionary, new Norms(context.reader().getNormValues(name)));
            fields.put(name, field);
        }
        return field;
    }
}
