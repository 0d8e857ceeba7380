package dev.pnorm.kernel;

import dev.pnorm.Backend;
import dev.pnorm.Backend.Status;
import java.time.Duration;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides which kernels a {@link Backend} stands for.
 *
 * <p>Vector code is tens of times slower than scalar code until it is compiled, so the automatic choice starts out
 * scalar and does not even load the vector classes. If the process is still searching a while later, a short-lived thread
 * warms the vector kernels on data of its own, and the choice changes over. Both give the same bits, so nothing shows.
 */
public final class KernelChoice {
    /** Warming costs about a second of processor time, which a process that ends sooner would never earn back. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private static final KernelChoice SHARED = new KernelChoice(new InstalledProvider(), PATIENCE);

    private final Supplier<KernelProvider> providers;
    private final long warmAtNanos;
    private volatile Kernels automatic = ScalarKernels.INSTANCE;
    private volatile @Nullable Kernels vector;
    private volatile @Nullable Thread warmer;
    private volatile boolean neverCompiled;

    KernelChoice(Supplier<KernelProvider> providers, Duration patience) {
        this.providers = providers;
        this.warmAtNanos = System.nanoTime() + patience.toNanos();
    }

    /** Returns the choice that all searches share, as they share the compiled code. */
    public static KernelChoice shared() {
        return SHARED;
    }

    /** Returns the kernels to use now. Cheap, and to be asked at each search, since the automatic choice changes. */
    public static Kernels kernels(Backend backend) {
        return SHARED.choose(backend);
    }

    /** Returns the fastest kernels that are ready, and sets nothing going. */
    public Kernels fastest() {
        return automatic;
    }

    Kernels choose(Backend backend) {
        if (backend != Backend.AUTO) {
            return backend == Backend.VECTOR ? vector() : ScalarKernels.INSTANCE;
        }
        if (warmer == null && System.nanoTime() - warmAtNanos >= 0) {
            startWarming();
        }
        return automatic;
    }

    /** Implements {@link Backend#status}. */
    public Status status(Backend backend) {
        boolean ready = automatic != ScalarKernels.INSTANCE;
        if (backend != Backend.AUTO) {
            return new Status(backend, choose(backend).bits(), ready || backend == Backend.SCALAR, "asked for");
        }
        Optional<String> obstacle = obstacle();
        if (obstacle.isPresent()) {
            return new Status(Backend.SCALAR, ScalarKernels.INSTANCE.bits(), true, obstacle.get());
        }
        String reason = ready ? "present and compiled" : "present, and takes over from scalar code once compiled";
        return new Status(Backend.VECTOR, vector().bits(), ready, reason);
    }

    /** Implements {@link Backend#warmUp}. */
    public Status warmUp(Backend backend) {
        if (backend != Backend.SCALAR) {
            try {
                startWarming().join();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
        return status(backend);
    }

    private synchronized Thread startWarming() {
        Thread thread = warmer;
        if (thread == null) {
            thread = new Thread(null, this::warm, "pnorm-warm-up", 0, false);
            thread.setDaemon(true);
            thread.start();
            warmer = thread;
        }
        return thread;
    }

    private void warm() {
        if (obstacle().isEmpty()) {
            if (providers.get().warmUp(vector())) {
                automatic = vector();
            } else {
                neverCompiled = true;
            }
        }
    }

    private Optional<String> obstacle() {
        try {
            vector();
        } catch (UnsupportedOperationException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
        return neverCompiled
                ? Optional.of("the JIT compiler did not turn the vector kernels into vector instructions")
                : providers.get().handicap();
    }

    private Kernels vector() {
        Kernels loaded = vector;
        if (loaded == null) {
            try {
                loaded = providers.get().load();
            } catch (LinkageError | ServiceConfigurationError e) {
                throw new UnsupportedOperationException(
                        "pnorm-simd does not link with this JDK's Vector API (" + e
                                + "): use a newer pnorm-simd, or the scalar back end",
                        e);
            }
            vector = loaded;
        }
        return loaded;
    }

    /** Not a lambda: the first of those costs a starting JVM several milliseconds. */
    private static final class InstalledProvider implements Supplier<KernelProvider> {
        @Override
        public KernelProvider get() {
            return ServiceLoader.load(KernelProvider.class, KernelProvider.class.getClassLoader())
                    .findFirst()
                    .orElseThrow(() -> new UnsupportedOperationException(
                            "the vector kernels are not installed: add dev.pnorm:pnorm-simd to the class path"));
        }
    }
}
