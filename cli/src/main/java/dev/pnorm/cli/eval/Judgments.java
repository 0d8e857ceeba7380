package dev.pnorm.cli.eval;

import dev.pnorm.cli.eval.JudgmentFile.Judgment;
import dev.pnorm.text.io.InputException;
import dev.pnorm.text.io.TextFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Which documents are relevant to which queries. A grade above 0 is relevant. */
public final class Judgments {
    private final Map<String, Map<String, Integer>> grades = new LinkedHashMap<>();

    private Judgments() {}

    /**
     * Reads a file of judgments in TREC's or SMART's layout.
     *
     * @throws InputException if it is malformed, contradicts itself or marks no document relevant
     */
    public static Judgments read(Path file, Charset encoding) {
        Judgments judgments = new Judgments();
        JudgmentFile.read(file, encoding).forEach(judgments::add);
        judgments.grades.values().removeIf(judged -> Collections.max(judged.values()) <= 0);
        if (judgments.grades.isEmpty()) {
            throw new InputException(TextFile.nameOf(file), "no document is marked relevant; " + JudgmentFile.LAYOUTS);
        }
        return judgments;
    }

    /** Returns the ids of the queries that have a relevant document. */
    public Set<String> queries() {
        return Collections.unmodifiableSet(grades.keySet());
    }

    /** Returns the grade of each document judged for a query. */
    public Map<String, Integer> of(String query) {
        return Collections.unmodifiableMap(grades.getOrDefault(query, Map.of()));
    }

    private void add(Judgment judgment) {
        Integer earlier = grades.computeIfAbsent(judgment.query(), id -> new HashMap<>())
                .put(judgment.document(), judgment.grade());
        if (earlier != null && earlier != judgment.grade()) {
            throw new InputException(
                    judgment.place(),
                    "document '" + judgment.document() + "' already has the grade " + earlier + " for query '"
                            + judgment.query() + "'; keep one of the two lines");
        }
    }
}
