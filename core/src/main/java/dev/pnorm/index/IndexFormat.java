package dev.pnorm.index;

import dev.pnorm.IndexFileException;
import dev.pnorm.IndexFileException.Reason;
import dev.pnorm.Weighting;
import dev.pnorm.file.Envelope;
import dev.pnorm.file.Input;
import dev.pnorm.file.Output;
import dev.pnorm.spi.Analysis;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The body of an index file: the schema, then each segment with its deletions. See docs/index-format.md. */
public final class IndexFormat {
    /** By their numbers in the file, which must not follow the enum's order. */
    private static final List<Weighting> WEIGHTINGS = List.of(Weighting.SATURATED, Weighting.CLASSIC, Weighting.BINARY);

    private static final int WEIGHTED = 0;
    private static final int TEXT = 1;
    private static final int TEXT_WITH_POSITIONS = 2;

    private IndexFormat() {}

    public static void write(Snapshot snapshot, Output out) throws IOException {
        writeSchema(snapshot.schema(), out);
        out.writeNumber(snapshot.segments().size());
        for (LiveSegment live : snapshot.segments()) {
            SegmentFormat.write(live.segment(), out);
            int[] deleted = live.deletions().since(Deletions.NONE);
            out.writeNumber(deleted.length);
            out.writeAscending(deleted, 0, deleted.length);
        }
    }

    /** Reads a file, whose text must have gone through the given analysis if there is one. */
    public static Snapshot read(Path file, @Nullable Analysis given) throws IOException {
        Snapshot snapshot = Envelope.read(file, in -> {
            Schema schema = readSchema(in, file, given);
            List<LiveSegment> segments = new ArrayList<>();
            long documents = 0;
            for (int left = in.readCount(Byte.SIZE); left > 0; left--) {
                Segment segment = SegmentFormat.read(in, schema);
                int[] deleted = new int[in.readNumber(segment.size())];
                in.readAscending(deleted, 0, deleted.length, segment.size());
                segments.add(LiveSegment.of(segment, Deletions.NONE.with(deleted, segment.size())));
                documents += segment.size() - deleted.length;
                in.require(documents <= Integer.MAX_VALUE, "it has too many documents");
            }
            return new Snapshot(schema, segments);
        });
        snapshot.segments().forEach(live -> live.segment().wording().startPositions());
        return snapshot;
    }

    private static void writeSchema(Schema schema, Output out) throws IOException {
        Analysis analysis = schema.analysis();
        out.writeNumber(analysis == null ? WEIGHTED : schema.positions() ? TEXT_WITH_POSITIONS : TEXT);
        if (analysis != null) {
            out.writeString(analysis.name());
        }
        out.writeNumber(WEIGHTINGS.indexOf(schema.weighting()));
        writeNames(schema.textFields(), out);
        writeNames(
                schema.textFields().stream()
                        .filter(schema.storedFields()::contains)
                        .toList(),
                out);
        writeNames(schema.keywordFields(), out);
    }

    private static Schema readSchema(Input in, Path file, @Nullable Analysis given) throws IOException {
        int kind = in.readNumber(TEXT_WITH_POSITIONS);
        Analysis analysis = kind == WEIGHTED ? null : analysisNamed(in.readString(), file, given);
        Weighting weighting = WEIGHTINGS.get(in.readNumber(WEIGHTINGS.size() - 1));
        Schema bare = Schema.of(analysis, weighting, kind == TEXT_WITH_POSITIONS);
        List<String> text = readNames(in);
        Set<String> stored = Set.copyOf(readNames(in));
        List<String> keyword = readNames(in);
        try {
            return bare.storing(stored::contains).with(text, keyword).storing(bare.store());
        } catch (IllegalArgumentException e) {
            throw in.damaged("its fields contradict each other");
        }
    }

    private static Analysis analysisNamed(String name, Path file, @Nullable Analysis given) throws IndexFileException {
        if (given == null) {
            for (Analysis.Provider provider : ServiceLoader.load(Analysis.Provider.class)) {
                Analysis found = provider.named(name).orElse(null);
                if (found != null) {
                    return found;
                }
            }
        } else if (given.name().equals(name)) {
            return given;
        }
        String trouble = given == null
                ? "which no provider has; add pnorm-text to the class path, or pass the analysis to Index.open"
                : "not '" + given.name() + "'";
        throw new IndexFileException(file, Reason.UNKNOWN_ANALYSIS, "needs the analysis '" + name + "', " + trouble);
    }

    private static void writeNames(List<String> names, Output out) throws IOException {
        out.writeNumber(names.size());
        for (String name : names) {
            out.writeString(name);
        }
    }

    private static List<String> readNames(Input in) throws IOException {
        List<String> names = new ArrayList<>();
        for (int left = in.readNumber(Schema.MAX_FIELDS); left > 0; left--) {
            names.add(in.readString());
        }
        return names;
    }
}
