package dev.pnorm.cli;

import dev.pnorm.Document;
import dev.pnorm.text.io.DocumentReader;
import dev.pnorm.text.io.InputException;
import dev.pnorm.text.io.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** One pass over some files, whose documents must be of one kind. On a terminal, a long one has a progress bar. */
final class Reading implements AutoCloseable {
    private static final long QUIET_NANOS = 500_000_000;
    private static final long UNKNOWN_SIZE = -1;
    private static final int MAX_BAR_WIDTH = 100;

    private final DocumentReader reader;
    private final Console console;
    private final long started = System.nanoTime();
    private long size;
    private long bytesRead;
    private long documents;
    private boolean weighted;
    private @Nullable ProgressBar bar;

    Reading(DocumentReader reader, Console console) {
        this.reader = reader.onNote(console::note).onProgress(this::advance);
        this.console = console;
    }

    /** With {@code namedRows}, row numbers that serve as ids have their file's name before them. */
    void read(List<Path> files, boolean namedRows, Consumer<Document> sink) {
        size = files.stream().allMatch(Files::isRegularFile)
                ? files.stream().mapToLong(file -> file.toFile().length()).sum()
                : UNKNOWN_SIZE;
        for (Path file : files) {
            if (SavedIndex.isAt(file)) {
                throw new InputException(file.toString(), "is a saved index, not a file of documents");
            }
            long before = documents;
            reader.numberPrefix(namedRows ? file + ":" : "").read(file, document -> {
                requireKind(!document.weights().isEmpty());
                sink.accept(document);
            });
            if (documents == before) {
                throw new InputException(TextFile.nameOf(file), "holds no documents");
            }
        }
    }

    private void requireKind(boolean hasWeights) {
        if (documents++ > 0 && hasWeights != weighted) {
            throw new IllegalArgumentException(
                    hasWeights
                            ? "this document has weights, but those before it are text"
                            : "this document has no weights, but those before it do");
        }
        weighted = hasWeights;
    }

    private void advance(long bytes) {
        bytesRead += bytes;
        if (bar == null && console.errColumns() != Console.NO_TERMINAL && System.nanoTime() - started > QUIET_NANOS) {
            int width = Math.min(console.errColumns() - 1, MAX_BAR_WIDTH);
            bar = new ProgressBarBuilder()
                    .setTaskName("Indexing")
                    .setInitialMax(size)
                    .setUnit(" MB", 1_000_000)
                    .setStyle(ProgressBarStyle.UNICODE_BLOCK)
                    .setUpdateIntervalMillis(200)
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, width))
                    .build();
        }
        if (bar != null) {
            bar.stepTo(bytesRead);
        }
    }

    private void draw(String line) {
        console.err().append('\r').append(line).append("\u001B[K").flush();
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            draw("");
        }
    }
}
