package dev.pnorm.cli.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.pnorm.Explanation;
import dev.pnorm.Hit;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One array of all the hits, each on a line of its own. */
public final class JsonReport implements Report {
    private final JsonGenerator json;
    private final List<String> fields;
    private final boolean explain;
    private boolean empty = true;

    /** Writes these stored fields of each hit, and its explanation if asked. */
    public JsonReport(PrintWriter out, List<String> fields, boolean explain) throws IOException {
        this.json = new JsonFactory()
                .createGenerator(out)
                .setCharacterEscapes(new Controls())
                .setRootValueSeparator(new SerializedString(",\n"));
        this.fields = fields;
        this.explain = explain;
    }

    @Override
    public void add(Ranking ranking) throws IOException {
        int rank = 0;
        for (Hit hit : ranking.hits()) {
            json.writeRaw(empty ? "[\n" : "");
            empty = false;
            json.writeStartObject();
            json.writeStringField("query", ranking.queryId());
            json.writeNumberField("rank", ++rank);
            json.writeStringField("id", hit.id());
            json.writeNumberField("score", hit.score());
            json.writeBooleanField("strict", hit.strict());
            Map<String, String> stored = ranking.stored(hit);
            for (String field : fields) {
                if (stored.containsKey(field)) {
                    json.writeStringField(field, stored.get(field));
                }
            }
            if (explain) {
                json.writeFieldName("explanation");
                write(ranking.explain(hit));
            }
            json.writeEndObject();
        }
        json.flush();
    }

    private void write(Explanation explanation) throws IOException {
        json.writeStartObject();
        json.writeStringField("description", explanation.description());
        json.writeNumberField("value", explanation.value());
        json.writeArrayFieldStart("parts");
        for (Explanation part : explanation.parts()) {
            write(part);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    @Override
    public void finish() throws IOException {
        json.writeRaw(empty ? "[]\n" : "\n]\n");
        json.flush();
    }

    /** JSON lets the controls beyond ASCII pass, and a terminal would obey them. */
    private static final class Controls extends CharacterEscapes {
        private static final long serialVersionUID = 1;

        @Override
        public int[] getEscapeCodesForAscii() {
            int[] escapes = standardAsciiEscapesForJSON();
            escapes[0x7F] = ESCAPE_STANDARD;
            return escapes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int c) {
            return SafeText.isControl(c) ? new SerializedString(SafeText.escape(c)) : null;
        }
    }
}
