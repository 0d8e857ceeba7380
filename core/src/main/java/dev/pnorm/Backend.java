package dev.pnorm;

import dev.pnorm.kernel.KernelChoice;
import java.util.Locale;

/** The code that does the arithmetic. Back ends differ in speed alone: they give the same scores, bit for bit. */
public enum Backend {
    /**
     * Vector code where it is present and would be fast, else scalar code. A process starts on scalar code, and changes
     * over by itself if it keeps searching for more than a few seconds, or at once on {@link #warmUp}.
     */
    AUTO,

    /** Plain Java. It needs no JVM flag and no further jar. */
    SCALAR,

    /**
     * The Vector API at the processor's preferred width, from the first search on. It needs {@code pnorm-simd} and the
     * JVM flag {@code --add-modules jdk.incubator.vector}. Without them, using it throws {@link
     * UnsupportedOperationException}.
     */
    VECTOR;

    /**
     * What a choice of back end comes to on this JVM.
     *
     * @param backend {@link #SCALAR} or {@link #VECTOR}
     * @param bits the width of a vector, or 32 for scalar code
     * @param ready false for vector code that has yet to be warmed up
     * @param reason why this back end, and if vector code cannot be used, what would mend that
     */
    public record Status(Backend backend, int bits, boolean ready, String reason) {
        @Override
        public String toString() {
            String width = backend == VECTOR ? ", " + bits + " bits" : "";
            return backend.name().toLowerCase(Locale.ROOT) + width + " (" + reason + ")";
        }
    }

    /**
     * Says which code this choice runs, how wide it is and why.
     *
     * @return the status at this moment
     * @throws UnsupportedOperationException if this is {@link #VECTOR} and it cannot run, naming the mend
     */
    public Status status() {
        return KernelChoice.shared().status(this);
    }

    /**
     * Waits until the vector kernels are compiled, about a second the first time. Meant for readiness checks.
     *
     * @return the status afterwards
     * @throws UnsupportedOperationException if this is {@link #VECTOR} and it cannot run, naming the mend
     */
    public Status warmUp() {
        return KernelChoice.shared().warmUp(this);
    }
}
