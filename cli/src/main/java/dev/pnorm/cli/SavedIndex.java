package dev.pnorm.cli;

import dev.pnorm.Index;
import java.nio.file.Path;

final class SavedIndex {
    static boolean isAt(Path path) {
        return false;
    }

    static Index open(Path path) {
        throw new UnsupportedOperationException();
    }
}
