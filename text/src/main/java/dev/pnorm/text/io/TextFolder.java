package dev.pnorm.text.io;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Lists the text files in a folder and the folders under it. */
final class TextFolder extends SimpleFileVisitor<Path> {
    private static final List<String> EXTENSIONS = List.of("txt", "text", "md", "markdown", "rst", "adoc", "");

    private final Path folder;
    private final List<Path> texts = new ArrayList<>();
    private final List<Path> skipped = new ArrayList<>();

    private TextFolder(Path folder) {
        this.folder = folder;
    }

    /** Returns the files in the order of their ids, so that ties rank alike on every system. */
    static List<Path> list(Path folder, Consumer<String> notes) {
        TextFolder found = new TextFolder(folder);
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, found);
        } catch (IOException e) {
            throw new InputException(folder.toString(), "cannot list " + e.getMessage(), e);
        }
        if (!found.skipped.isEmpty()) {
            notes.accept(folder + ": skipped files that are not named as plain text (.txt, .md, .rst): "
                    + found.skipped.size() + ", such as " + idOf(folder, found.skipped.get(0)));
        }
        found.texts.sort(Comparator.comparing(file -> idOf(folder, file)));
        return found.texts;
    }

    static String idOf(Path folder, Path file) {
        return folder.relativize(file).toString().replace(file.getFileSystem().getSeparator(), "/");
    }

    @Override
    public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
        return !directory.equals(folder) && isHidden(directory)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        if (!isHidden(file)) {
            boolean text = attributes.isRegularFile() && EXTENSIONS.contains(FileFormat.extension(file));
            (text ? texts : skipped).add(file);
        }
        return FileVisitResult.CONTINUE;
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}
