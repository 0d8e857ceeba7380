package dev.pnorm.text.rewrite;

import dev.pnorm.Index;
import dev.pnorm.Query;
import dev.pnorm.spi.Analysis;
import dev.pnorm.text.io.InputException;
import dev.pnorm.text.io.TextFile;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.ParseException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.apache.lucene.analysis.synonym.SolrSynonymParser;
import org.apache.lucene.util.CharsRef;
import org.apache.lucene.util.CharsRefBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Widens queries with the synonyms in a file of Solr's format.
 *
 * <pre>
 * heart attack, myocardial infarction    each finds the other
 * tv =&gt; tv, television                   the left side is replaced by the right
 * </pre>
 *
 * <p>A word or a whole phrase becomes an {@code OR^inf} of its synonyms. That scores the best of them, so a long list
 * does not dilute the term. Prefixes and keyword fields are left alone. Instances are immutable.
 */
public final class Synonyms {
    /** The most synonyms of one term. */
    public static final int MAX_SYNONYMS = 1000;

    private final @Nullable Analysis analysis;
    private final Set<String> keywordFields;

    /** What replaces each key: texts, by their own keys, so that two spellings of one stem are listed once. */
    private final Map<String, Map<String, String>> replacements = new HashMap<>();

    private Synonyms(Index index) {
        this.analysis = index.analysis().orElse(null);
        this.keywordFields = Set.copyOf(index.keywordFields());
    }

    /**
     * Reads a UTF-8 file of synonyms, to be matched as the index matches terms.
     *
     * @throws InputException if the file cannot be read or a line is malformed
     */
    public static Synonyms read(Path file, Index index) {
        Synonyms synonyms = new Synonyms(index);
        RuleParser parser = synonyms.new RuleParser();
        TextFile.forEachLine(
                file,
                StandardCharsets.UTF_8,
                (line, number) ->
                        parser.parseLine(line.replace('\u00a0', ' ').strip(), TextFile.nameOf(file) + ":" + number));
        return synonyms;
    }

    /** Returns the query with its terms widened, in its filters too. */
    public Query expand(Query query) {
        if (query instanceof Query.Term term) {
            return replace(term.text(), query);
        }
        if (query instanceof Query.Field field && analysis == null) {
            return field.query() instanceof Query.Term term ? replace(field.name() + ":" + term.text(), query) : query;
        }
        if (query instanceof Query.Field field && keywordFields.contains(field.name())) {
            return query;
        }
        return query.mapOperands(this::expand);
    }

    private Query replace(String text, Query original) {
        String own = key(text);
        Map<String, String> texts = replacements.get(own);
        if (texts == null) {
            return original;
        }
        return Query.or(
                Double.POSITIVE_INFINITY,
                texts.entrySet().stream()
                        .map(entry -> entry.getKey().equals(own) ? original : Query.term(entry.getValue()))
                        .toList());
    }

    private String key(String text) {
        Analysis words = analysis;
        if (words == null) {
            return text;
        }
        StringJoiner key = new StringJoiner(" ");
        words.split(text, (buffer, length, start, end) -> {
            String word = new String(buffer, 0, length);
            key.add(Objects.requireNonNullElse(words.term(word), word));
        });
        return key.toString();
    }

    /** Lucene's parser, with its rules caught as they were written instead of being analysed into an automaton. */
    private final class RuleParser extends SolrSynonymParser {
        private final Map<String, String> keysOnLine = new HashMap<>();
        private boolean lineHasRule;

        RuleParser() {
            super(true, true, null);
        }

        void parseLine(String line, String place) {
            keysOnLine.clear();
            lineHasRule = false;
            try {
                parse(new StringReader(line));
            } catch (IOException | ParseException e) {
                throw new InputException(
                        place, Objects.requireNonNullElse(e.getCause(), e).getMessage(), e);
            }
            if (!lineHasRule && !keysOnLine.isEmpty()) {
                throw new InputException(place, "separate synonyms with commas, or put terms on each side of =>");
            }
        }

        @Override
        public CharsRef analyze(String text, CharsRefBuilder reuse) {
            if (!text.isEmpty()
                    && keysOnLine.computeIfAbsent(text, Synonyms.this::key).isEmpty()) {
                throw new IllegalArgumentException("'" + text + "' has no word in it; remove it");
            }
            return new CharsRef(text);
        }

        @Override
        public void add(CharsRef input, CharsRef output, boolean keepInput) {
            String inputKey = keysOnLine.get(input.toString());
            String outputKey = keysOnLine.get(output.toString());
            if (inputKey == null || outputKey == null) {
                return;
            }
            lineHasRule = true;
            Map<String, String> texts = replacements.computeIfAbsent(inputKey, key -> new LinkedHashMap<>());
            if (keepInput) {
                texts.putIfAbsent(inputKey, input.toString());
            }
            texts.putIfAbsent(outputKey, output.toString());
            if (texts.size() > MAX_SYNONYMS) {
                throw new IllegalArgumentException(
                        "'" + input + "' has more than " + MAX_SYNONYMS + " synonyms, the limit");
            }
        }
    }
}
