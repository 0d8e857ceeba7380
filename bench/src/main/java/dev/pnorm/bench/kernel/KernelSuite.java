package dev.pnorm.bench.kernel;

import dev.pnorm.Backend;
import dev.pnorm.bench.Bench;
import dev.pnorm.bench.Suite;
import java.util.List;
import java.util.stream.Stream;

/**
 * {@code bin/bench kernel}. {@link Workload} says how to read the names of the cases. Each line of cases gets JVMs of its
 * own: the baselines take other branches for p = 1, 2 and infinity, and are faster when compiled for one of them alone.
 */
public final class KernelSuite implements Suite {
    private static final List<String> STANDARD =
            List.of("p=1", "p=1.5", "p=2 large", "p=2.7 p=3 p=5 p=9 p=100", "p=inf");

    private static final List<String> VARIATIONS = List.of(
            "or/p=2 nested/p=2 weighted/p=2 or/tiny/p=2",
            "or/p=2.7 nested/p=2.7 weighted/p=2.7 or/zeros/p=2.7 or/tiny/p=2.7 or/tiny/p=9 or/tiny/p=50",
            "operands=2 operands=32 operands=256",
            "documents=100 documents=1000 documents=1000000 documents=10000000");

    private static final List<String> AT_EVERY_WIDTH = List.of("p=2 large", "p=2.7 p=3 p=5 p=9");

    @Override
    public void run(Bench bench) throws Exception {
        int widest = Backend.VECTOR.status().bits();
        bench.note("Vectors of " + widest + " bits. Times are for all documents of a case.");
        for (String line : STANDARD) {
            bench.compare(KernelContest.class, cases("", line)).against("textbook", "scalar", "vector-pow", "read");
        }
        // No case has an empty name, so it is wanted only if the user has not picked any.
        if (bench.quick() && bench.wants("")) {
            return;
        }
        for (String line : VARIATIONS) {
            bench.compare(KernelContest.class, cases("", line)).against("textbook", "vector-pow", "read");
        }
        for (int bits = widest / 2; bits >= 128; bits /= 2) {
            for (String line : AT_EVERY_WIDTH) {
                bench.compare(KernelContest.class, cases(bits + "-bit/", line))
                        .jvmArgs("-XX:+IgnoreUnrecognizedVMOptions", "-XX:UseAVX=2", "-XX:MaxVectorSize=" + bits / 8)
                        .against("textbook", "vector-pow", "read");
            }
        }
    }

    private static List<String> cases(String prefix, String line) {
        return Stream.of(line.split(" ")).map(name -> prefix + name).toList();
    }
}
