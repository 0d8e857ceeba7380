package dev.pnorm.cli;

import dev.pnorm.Index;
import dev.pnorm.IndexBuilder;
import dev.pnorm.text.io.DocumentReader;
import dev.pnorm.text.io.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code pnorm index}. */
@Command(
        name = "index",
        customSynopsis = "pnorm index FILE... --out INDEX [--append] [OPTIONS]",
        description = "Saves an index, so that searches need not read the documents again.",
        footer = """

                Examples:
                  pnorm index export.csv --id PMID --text title,abstract --out records.pnorm
                  pnorm index update.csv --id PMID --text title,abstract --out records.pnorm --append
                  xzcat docs.jsonl.xz | pnorm index - --store title --out docs.pnorm""")
final class IndexCommand implements Runnable {
    @ParentCommand
    private Main main;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "Files of documents, or folders of text files. - is standard input.")
    private List<Path> files;

    @Option(
            names = {"-o", "--out"},
            required = true,
            paramLabel = "INDEX",
            description = "The file to write. It replaces an index, and nothing else.")
    private Path out;

    @Option(names = "--append", description = "Add to the index, with the settings that it has.")
    private boolean append;

    @Option(
            names = "--store",
            paramLabel = "FIELD",
            split = ",",
            description = "The fields to keep for titles and snippets, or none. Default: all.")
    private List<String> store = new ArrayList<>();

    @Option(names = "--no-positions", description = "Make a smaller index, without phrases, prefixes, NEAR or fields.")
    private boolean noPositions;

    @Mixin
    private SourceOptions sourceOptions;

    private int earlier;

    @Override
    public void run() {
        SavedIndex.requireRoomAt(out);
        Index index = SavedIndex.attempt(out, this::save);
        String total = earlier > 0 ? ", making " + index.size() : "";
        main.console().note("saved " + (index.size() - earlier) + " documents in " + out + total);
    }

    private Index save() throws IOException {
        if (append) {
            return Index.update(out, saved -> saved.map(this::extend).orElseGet(this::build));
        }
        Index index = build();
        index.save(out);
        return index;
    }

    private Index build() {
        return checked(sourceOptions.build(files, stored(), !noPositions, main.console()));
    }

    private Index extend(Index saved) {
        sourceOptions.requireSettingsOf(saved, out);
        if (noPositions && saved.hasPositions()) {
            throw new InputException(
                    out.toString(), "was saved with positions; to drop them, index the documents again");
        }
        earlier = saved.size();
        IndexBuilder builder = saved.toBuilder().store(stored());
        try (Reading reading = sourceOptions.reading(saved.keywordFields(), main.console())) {
            reading.read(files, true, builder::add);
            return checked(builder.build());
        }
    }

    private Index checked(Index index) {
        for (String name : store) {
            if (!name.equals("none") && !index.storedFields().contains(DocumentReader.fieldName(name))) {
                throw new IllegalArgumentException("--store: this index has no field '" + name + "' that it can store");
            }
        }
        return index;
    }

    private Predicate<String> stored() {
        List<String> fields = store.stream().map(DocumentReader::fieldName).toList();
        return field -> fields.isEmpty() || fields.contains(field);
    }
}
