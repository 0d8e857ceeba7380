package dev.pnorm.cli;

import dev.pnorm.Index;
import dev.pnorm.IndexBuilder;
import dev.pnorm.Weighting;
import dev.pnorm.spi.Analysis;
import dev.pnorm.text.TextAnalysis;
import dev.pnorm.text.io.DocumentReader;
import dev.pnorm.text.io.FileFormat;
import dev.pnorm.text.io.InputException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How document files are read and weighted. */
public final class SourceOptions {
    /** A language's rules, or none. */
    enum Language {
        ENGLISH,
        NONE
    }

    @Option(names = "--weighting", paramLabel = "W", description = "saturated (default), classic or binary.")
    private @Nullable Weighting weighting;

    @Option(names = "--stop-words", paramLabel = "L", description = "english, or none (default).")
    private @Nullable Language stopWords;

    @Option(names = "--stemming", paramLabel = "L", description = "english (default), or none.")
    private @Nullable Language stemming;

    @Option(
            names = {"--id", "--id-column"},
            paramLabel = "COLUMN",
            description = "The column of ids. Default: the one named id, or else row numbers.")
    private @Nullable String id;

    @Option(
            names = {"--text", "--text-columns"},
            paramLabel = "COLUMN",
            split = ",",
            description = "The columns to search. Default: all.")
    private List<String> text = new ArrayList<>();

    @Option(
            names = {"--keywords", "--keyword-columns"},
            paramLabel = "COLUMN",
            split = ",",
            description = "Columns that match exactly, and only when a query names them.")
    private List<String> keywords = new ArrayList<>();

    @Option(names = "--weights", description = "Read a table's columns as terms, and its cells as their weights.")
    private boolean weights;

    @Option(names = "--encoding", paramLabel = "NAME", description = "The documents' encoding. Default: UTF-8.")
    private Charset encoding = StandardCharsets.UTF_8;

    @Option(
            names = "--input-format",
            paramLabel = "F",
            description = "json, csv, tsv, smart or text. Default: by the file's name, or how it begins.")
    private @Nullable FileFormat format;

    /** Opens a saved index, or indexes a document file or a folder without storing its text. */
    public Index load(Path source, Console console) {
        return load(source, field -> false, console);
    }

    Index load(Path source, Predicate<String> stored, Console console) {
        if (!SavedIndex.isAt(source)) {
            return build(List.of(source), stored, true, console);
        }
        if (id != null || !text.isEmpty() || !keywords.isEmpty() || weights || format != null) {
            throw new InputException(source.toString(), "is a saved index, whose columns were chosen when it was made");
        }
        Index index = SavedIndex.open(source);
        requireSettingsOf(index, source);
        return index;
    }

    Index build(List<Path> files, Predicate<String> stored, boolean positions, Console console) {
        List<IndexBuilder> builder = new ArrayList<>(1);
        try (Reading reading = reading(List.of(), console)) {
            reading.read(files, files.size() > 1, document -> {
                if (builder.isEmpty()) {
                    boolean weighted = !document.weights().isEmpty();
                    builder.add((weighted ? weightedBuilder() : textBuilder().positions(positions)).store(stored));
                }
                builder.get(0).add(document);
            });
            return builder.get(0).build();
        }
    }

    /** Starts a reading whose keyword columns are the given ones, unless the user chose some. */
    Reading reading(List<String> usualKeywords, Console console) {
        DocumentReader reader = DocumentReader.standard()
                .text(text)
                .keywords(keywords.isEmpty() ? usualKeywords : keywords)
                .encoding(encoding);
        if (id != null) {
            reader.id(id);
        }
        if (weights) {
            reader.weights();
        }
        return new Reading(format == null ? reader : reader.format(format), console);
    }

    /** Refuses options that a saved index was not made with, as they could have no effect. */
    void requireSettingsOf(Index index, Path path) {
        if (weighting == null && stopWords == null && stemming == null) {
            return;
        }
        Analysis saved = index.analysis().orElse(null);
        if (!(saved instanceof TextAnalysis analysis)
                || (weighting != null && weighting != index.weighting())
                || (stopWords != null && (stopWords == Language.ENGLISH) != analysis.hasStopWords())
                || (stemming != null && (stemming == Language.ENGLISH) != analysis.stems())) {
            throw new InputException(
                    path.toString(),
                    "was saved with " + settingsOf(index) + "; for other settings, index the documents again");
        }
    }

    private static String settingsOf(Index index) {
        String weighting = index.weighting().name().toLowerCase(Locale.ROOT);
        return index.analysis()
                .map(analysis -> "the weighting " + weighting + " and the analysis " + analysis.name())
                .orElse("its documents' own weights");
    }

    private IndexBuilder textBuilder() {
        TextAnalysis analysis = TextAnalysis.english();
        analysis = stopWords == Language.ENGLISH ? analysis.withStopWords() : analysis;
        analysis = stemming == Language.NONE ? analysis.withoutStemming() : analysis;
        return Index.builder(analysis).weighting(weighting == null ? Weighting.SATURATED : weighting);
    }

    private IndexBuilder weightedBuilder() {
        if (weighting != null || stopWords != null || stemming != null) {
            throw new IllegalArgumentException("these documents bring their own weights, so --weighting, --stop-words"
                    + " and --stemming do not apply; for presence alone, use --model boolean");
        }
        return Index.builder();
    }

    static Charset charset(String name) {
        try {
            return Charset.forName(name.replaceFirst("(?i)^latin-", "latin"));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("no encoding is named '" + name + "'; names look like windows-1252", e);
        }
    }
}
