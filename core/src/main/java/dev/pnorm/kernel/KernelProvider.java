package dev.pnorm.kernel;

import java.util.Optional;

/** The service through which the vector kernels are found. It must load even where they cannot. */
public interface KernelProvider {
    /**
     * Returns the vector kernels.
     *
     * @throws UnsupportedOperationException if they cannot run on this JVM, saying why and what would mend it
     */
    Kernels load();

    /** Says why the kernels, though they run, would be slower than scalar code on this JVM. */
    Optional<String> handicap();

    /** Exercises the kernels until the JIT compiler has made vector code of them all. Returns false if it never does. */
    boolean warmUp(Kernels kernels);
}
