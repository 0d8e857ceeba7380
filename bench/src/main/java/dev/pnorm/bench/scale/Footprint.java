package dev.pnorm.bench.scale;

import com.sun.management.OperatingSystemMXBean;
import dev.pnorm.Index;
import dev.pnorm.bench.Bench;
import dev.pnorm.bench.Inputs;
import dev.pnorm.bench.peer.Corpus;
import dev.pnorm.bench.peer.PnormIndexes;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/**
 * What building an index took in a JVM of its own.
 *
 * @param cpuNanos processor time on all threads, the collector's too
 * @param bytes the heap that the finished index keeps alive
 * @param bytesBefore the heap in use before it
 */
record Footprint(long documents, long postings, long cpuNanos, long bytes, long bytesBefore) {
    /** Stands for the run's own corpus, in place of a number of generated documents. */
    static final int CORPUS = 0;

    private static final int OUT_OF_MEMORY = 3;

    /** Builds an index in a new JVM. The result is empty if that ran out of heap. */
    static Optional<Footprint> measure(int documents, boolean positions, String... jvmArgs)
            throws IOException, InterruptedException {
        List<String> command = Bench.javaCommand(Footprint.class, jvmArgs);
        command.add(1, "-XX:+ExitOnOutOfMemoryError");
        command.add(1, "-XX:+DisplayVMOutputToStderr");
        command.addAll(List.of(String.valueOf(documents), String.valueOf(positions)));
        Process child = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        byte[] output = child.getInputStream().readAllBytes();
        int status = child.waitFor();
        if (status == OUT_OF_MEMORY) {
            return Optional.empty();
        } else if (status != 0) {
            throw new IllegalStateException("the indexing JVM ended with status " + status);
        }
        // The figures come last, after whatever JAVA_OPTS made the JVM print.
        ByteBuffer figures = ByteBuffer.wrap(output, output.length - 5 * Long.BYTES, 5 * Long.BYTES);
        return Optional.of(new Footprint(
                figures.getLong(), figures.getLong(), figures.getLong(), figures.getLong(), figures.getLong()));
    }

    /** Is that JVM. */
    public static void main(String[] arguments) throws IOException {
        int documents = Integer.parseInt(arguments[0]);
        Corpus corpus = documents == CORPUS ? Corpus.of(Inputs.inherited().corpus()) : ScaleSuite.generated(documents);
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        long before = liveBytes();
        long start = system.getProcessCpuTime();
        Index index = PnormIndexes.build(corpus, Boolean.parseBoolean(arguments[1]));
        long nanos = system.getProcessCpuTime() - start;
        long bytes = liveBytes() - before;
        if (documents != CORPUS) {
            PnormIndexes.cached(corpus, () -> index); // The searches that follow need not build it again.
        }
        DataOutputStream out = new DataOutputStream(System.out);
        for (long figure : new long[] {index.size(), index.postings(), nanos, bytes, before}) {
            out.writeLong(figure);
        }
        out.flush();
    }

    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
