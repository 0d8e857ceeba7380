package dev.pnorm.lucene;

import java.io.IOException;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.util.ArrayUtil;
import org.jspecify.annotations.Nullable;

/** One field's norms for the documents being scored, read once however many terms need them. */
final class Norms {
    /** What Lucene's impacts take the norm to be in a field that has none. */
    private static final byte OMITTED = 1;

    private final @Nullable NumericDocValues stored;
    private byte[] byLane = new byte[0];

    Norms(@Nullable NumericDocValues stored) {
        this.stored = stored;
    }

    /** Reads the norms of {@code lanes} documents, which follow any that were read before. */
    void read(int[] docs, int first, int lanes) throws IOException {
        byLane = ArrayUtil.growNoCopy(byLane, lanes);
        for (int lane = 0; lane < lanes; lane++) {
            byLane[lane] =
                    stored != null && stored.advanceExact(docs[first + lane]) ? (byte) stored.longValue() : OMITTED;
        }
    }

    byte at(int lane) {
        return byLane[lane];
    }
}
