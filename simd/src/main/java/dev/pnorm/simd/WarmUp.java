package dev.pnorm.simd;

import com.sun.management.ThreadMXBean;
import dev.pnorm.kernel.Kernels;
import dev.pnorm.kernel.Operand;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs each kernel until the JIT compiler has made vector code of it. Until then every vector is an object, so a kernel is
 * ready exactly when it stops allocating. Unlike a timing, that sign does not depend on how busy the machine is.
 */
final class WarmUp {
    private static final Duration LIMIT = Duration.ofMinutes(2);

    /** Enough for the compiler to see loops worth unrolling. */
    private static final int LANES = 256;

    private static final int CALLS = 32;

    /** Pauses grow with the time spent: the compiler needs the processor, and a hopeless case must not hog it. */
    private static final int WAIT_PER_PAUSE = 500;

    private final Kernels kernels;
    private final float[] weights = new float[LANES];
    private final float[] out = new float[LANES];
    private final float[] other = new float[LANES];
    private final int[] indexes = new int[LANES];
    private final Operand x = new Operand().set(weights);
    private final Operand[] four = {x, x, x, x};

    /** Changes from call to call, since a branch that the compiler never saw taken would later undo its work. */
    private int turn;

    private int n = 1;

    WarmUp(Kernels kernels) {
        this.kernels = kernels;
        for (int i = 0; i < LANES; i++) {
            weights[i] = i % 97 / 96f;
        }
    }

    static boolean seesAllocation() {
        return ((ThreadMXBean) ManagementFactory.getThreadMXBean()).isThreadAllocatedMemoryEnabled();
    }

    void callEachOnce() {
        calls().forEach(Runnable::run);
    }

    boolean untilCompiled() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        List<Runnable> cold = new ArrayList<>(calls());
        long start = System.nanoTime();
        for (long waited = 0; !cold.isEmpty() && waited < LIMIT.toNanos(); waited = System.nanoTime() - start) {
            LockSupport.parkNanos(waited / WAIT_PER_PAUSE);
            cold.removeIf(call -> !allocates(call, threads));
        }
        return cold.isEmpty();
    }

    private boolean allocates(Runnable call, ThreadMXBean threads) {
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < CALLS; i++) {
            turn++;
            n = 1 + turn * 37 % LANES;
            call.run();
        }
        return threads.getCurrentThreadAllocatedBytes() != before;
    }

    private List<Runnable> calls() {
        float[] zeros = Kernels.ZEROS;
        int[] codes = new int[LANES + Long.SIZE];
        float[] unpacked = new float[codes.length];
        return List.of(
                () -> kernels.addSquares(x, zeros, out, n),
                () -> kernels.addFourSquares(four, zeros, out, n),
                () -> kernels.normalizeRoots(out, 1, turn % 2 == 0, out, 0, n),
                () -> kernels.select(weights, 0, turn % 8 == 0 ? 0 : n, turn % 3 * 0.49f + turn % 2 * 0.5f, indexes),
                () -> kernels.unpack(codes, 0, 0.01f, 1, unpacked, n),
                () -> kernels.add(x, zeros, out, n),
                () -> kernels.addWholePowers(x, 3 + turn % 2, 0.01f, zeros, out, n),
                () -> kernels.addThreeHalves(x, 0.01f, zeros, out, n),
                () -> kernels.log2(x, zeros, 0, 1, out, n),
                () -> kernels.addExp2(weights, 0, 0, zeros, out, n),
                () -> kernels.rescale(other, other, other, n),
                () -> kernels.max(x, zeros, out, n),
                () -> kernels.order(out, out, n),
                () -> kernels.normalize(out, 1, turn % 2 == 0, out, 0, n),
                () -> kernels.findInvalid(weights, 0, n));
    }
}
