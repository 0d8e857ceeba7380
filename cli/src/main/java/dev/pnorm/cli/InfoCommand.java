package dev.pnorm.cli;

import dev.pnorm.Backend;
import dev.pnorm.Index;
import dev.pnorm.cli.output.SafeText;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code pnorm info}. */
@Command(
        name = "info",
        description = "Describes this machine's back end, and an index or a file of documents.",
        footer = "%nExamples:%n  pnorm info%n  pnorm info records.pnorm%n  pnorm info export.csv")
final class InfoCommand implements Runnable {
    @ParentCommand
    private Main main;

    @Parameters(arity = "0..1", paramLabel = "INDEX", description = "A saved index, or any other source.")
    private @Nullable Path source;

    @Mixin
    private SourceOptions sourceOptions;

    @Override
    public void run() {
        if (source != null) {
            describe(sourceOptions.load(source, main.console()), SavedIndex.isAt(source));
        }
        print("version", new Main.Version().getVersion()[0]);
        print("java", Runtime.version() + " on " + System.getProperty("os.arch"));
        print("heap limit", (Runtime.getRuntime().maxMemory() >> 20) + " MB");
        print("back end", Backend.AUTO.status());
    }

    private void describe(Index index, boolean saved) {
        print("documents", index.size());
        print("postings", index.postings());
        print("kind", index.analysis().isPresent() ? "text" : "weighted");
        index.analysis().ifPresent(analysis -> {
            print("analysis", analysis.name());
            print("weighting", index.weighting().name().toLowerCase(Locale.ROOT));
            print("positions", index.hasPositions() ? "yes" : "no");
            print("text fields", list(index.textFields()));
        });
        print("keyword fields", list(index.keywordFields()));
        if (saved) {
            print("stored fields", list(index.storedFields()));
        }
    }

    private static String list(Collection<String> names) {
        return names.isEmpty() ? "none" : String.join(", ", names);
    }

    private void print(String name, Object value) {
        main.console().out().printf("%-16s%s%n", name + ":", SafeText.line(value.toString()));
    }
}
