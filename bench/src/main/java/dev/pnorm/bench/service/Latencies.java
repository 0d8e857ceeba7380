package dev.pnorm.bench.service;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.HdrHistogram.Histogram;

/** Nanoseconds from when a search or a replacement was due, however late it began, until it was done. */
record Latencies(Histogram searches, Histogram updates) {
    Latencies() {
        this(new Histogram(3), new Histogram(3));
    }

    /** Reads the last two lines, which come after whatever JAVA_OPTS made the JVM print. */
    static Latencies parse(List<String> lines) {
        return new Latencies(decode(lines.get(lines.size() - 2)), decode(lines.get(lines.size() - 1)));
    }

    List<String> lines() {
        return List.of(encode(searches), encode(updates));
    }

    private static String encode(Histogram histogram) {
        ByteBuffer bytes = ByteBuffer.allocate(histogram.getNeededByteBufferCapacity());
        int length = histogram.encodeIntoByteBuffer(bytes);
        return Base64.getEncoder().encodeToString(Arrays.copyOf(bytes.array(), length));
    }

    private static Histogram decode(String line) {
        return Histogram.decodeFromByteBuffer(
                ByteBuffer.wrap(Base64.getDecoder().decode(line)), 0);
    }
}
