package dev.pnorm.file;

import dev.pnorm.Document;
import dev.pnorm.Index;
import dev.pnorm.IndexBuilder;
import dev.pnorm.LiveIndex;
import dev.pnorm.Weighting;
import dev.pnorm.testing.PlainAnalysis;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Small indexes of format 1, with stored text, keywords, two segments and a deletion. Their files never change. */
enum Fixture {
    TEXT,
    NO_POSITIONS,
    WEIGHTED;

    private static final List<String> TEXTS = List.of(
            "live jazz in the old town",
            "the blues and the blue notes of jazz",
            "deleted words",
            "jazz jazz jazz",
            "",
            "bands play live jazz and live blues in zürich",
            "blues");

    byte[] bytes() throws IOException {
        String name = "format-1-" + name().toLowerCase(Locale.ROOT).replace('_', '-') + ".pnorm";
        try (InputStream in = Fixture.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    /** Makes afresh what the file holds. */
    Index build() {
        IndexBuilder builder = this == WEIGHTED ? Index.builder() : Index.builder(PlainAnalysis.INSTANCE);
        builder.store("title"::equals);
        if (this == NO_POSITIONS) {
            builder.positions(false).weighting(Weighting.CLASSIC);
        }
        for (int number = 0; number < TEXTS.size(); number++) {
            builder.add(document("d" + number, TEXTS.get(number)));
        }
        return new LiveIndex(builder.build(), Runnable::run)
                .apply(new LiveIndex.Batch().delete("d2").add(Document.text("late", Map.of("title", "jazz"))));
    }

    private Document document(String id, String text) {
        List<String> words = List.of(text.split(" "));
        Map<String, String> fields = new TreeMap<>(Map.of("title", words.get(words.size() - 1)));
        Map<String, Float> weights = new TreeMap<>();
        if (this == WEIGHTED) {
            words.forEach(word -> weights.put(word, 1f / (1 + words.indexOf(word))));
        } else {
            fields.put("body", text);
        }
        return new Document(id, weights, fields, Map.of("tag", List.of(words.size() > 3 ? "new" : "old")));
    }
}
