package dev.pnorm.bench.kernel;

import dev.pnorm.Backend;
import dev.pnorm.bench.Bench;
import dev.pnorm.bench.Suite;
import java.util.List;
import java.util.stream.Stream;

/** {@code bin/bench kernel}. {@link Workload} says how to read the names of the cases. */
public final class KernelSuite implements Suite {
    private static final List<String> STANDARD =
            List.of("p=1", "p=1.5", "p=2", "p=2.7", "p=3", "p=5", "p=9", "p=100", "p=inf", "large");

    private static final List<String> VARIATIONS = List.of(
            "or/p=2",
            "or/p=2.7",
            "nested/p=2",
            "nested/p=2.7",
            "weighted/p=2",
            "weighted/p=2.7",
            "operands=2",
            "operands=32",
            "operands=256",
            "documents=100",
            "documents=1000",
            "documents=1000000",
            "documents=10000000",
            "or/zeros/p=2.7",
            "or/tiny/p=2",
            "or/tiny/p=2.7",
            "or/tiny/p=9",
            "or/tiny/p=100");

    private static final List<String> AT_EVERY_WIDTH = List.of("p=2", "p=2.7", "p=3", "p=5", "p=9", "large");

    @Override
    public void run(Bench bench) throws Exception {
        Backend.Status status = Backend.VECTOR.status();
        bench.note("Vectors of " + status.bits() + " bits. Times are for all documents of a case.");
        // A JVM for each case, so that every baseline is compiled for its one p.
        for (String name : Stream.concat(STANDARD.stream(), bench.quick() ? Stream.empty() : VARIATIONS.stream())
                .toList()) {
            bench.compare(KernelContest.class, List.of(name)).against("textbook", "scalar", "vector-pow", "read");
        }
        for (int bits = status.bits() / 2; bits >= 128 && !bench.quick(); bits /= 2) {
            for (String name : AT_EVERY_WIDTH) {
                bench.compare(KernelContest.class, List.of(bits + "-bit/" + name))
                        .jvmArgs("-XX:+IgnoreUnrecognizedVMOptions", "-XX:UseAVX=2", "-XX:MaxVectorSize=" + bits / 8)
                        .against("textbook", "vector-pow", "read");
            }
        }
    }
}
