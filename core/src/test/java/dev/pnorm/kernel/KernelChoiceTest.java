package dev.pnorm.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.pnorm.Backend;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The policy, with a stand-in for the vector kernels. The simd module tests the real ones. */
@Timeout(30)
class KernelChoiceTest {
    private static final Kernels VECTOR = (Kernels) Proxy.newProxyInstance(
            Kernels.class.getClassLoader(),
            new Class<?>[] {Kernels.class},
            (proxy, method, arguments) -> method.getName().equals("bits") ? 256 : method.getName());

    private static class Provider implements KernelProvider {
        final CompletableFuture<Thread> warmer = new CompletableFuture<>();
        final CompletableFuture<Boolean> compiles = new CompletableFuture<>();

        @Override
        public Kernels load() {
            return VECTOR;
        }

        @Override
        public Optional<String> handicap() {
            return Optional.empty();
        }

        @Override
        public boolean warmUp(Kernels kernels) {
            warmer.complete(Thread.currentThread());
            return compiles.join();
        }
    }

    @Test
    void aShortProcessNeverLooksForTheVectorKernels() {
        KernelChoice choice = new KernelChoice(
                () -> {
                    throw new AssertionError();
                },
                Duration.ofHours(1));
        assertSame(ScalarKernels.INSTANCE, choice.choose(Backend.AUTO));
        assertEquals(Backend.SCALAR, choice.warmUp(Backend.SCALAR).backend());
    }

    @Test
    void aLongProcessStaysScalarWhileAThreadWarmsAndThenChangesOver() throws Exception {
        Provider provider = new Provider();
        KernelChoice choice = new KernelChoice(() -> provider, Duration.ZERO);
        assertSame(ScalarKernels.INSTANCE, choice.choose(Backend.AUTO));
        Thread warmer = provider.warmer.get();
        assertTrue(warmer.isDaemon());
        assertSame(ScalarKernels.INSTANCE, choice.choose(Backend.AUTO));
        assertFalse(choice.status(Backend.AUTO).ready());

        provider.compiles.complete(true);
        warmer.join();
        assertSame(VECTOR, choice.choose(Backend.AUTO));
        assertEquals(
                "vector, 256 bits (present and compiled)",
                choice.status(Backend.AUTO).toString());
    }

    @Test
    void kernelsThatNeverCompileAreNotChosen() {
        Provider provider = new Provider();
        provider.compiles.complete(false);
        assertScalarBecause("did not turn", new KernelChoice(() -> provider, Duration.ZERO));
    }

    @Test
    void kernelsThatDoNotLinkAreNotChosen() {
        Provider provider = new Provider() {
            @Override
            public Kernels load() {
                throw new NoSuchMethodError("FloatVector.blend");
            }
        };
        KernelChoice choice = new KernelChoice(() -> provider, Duration.ZERO);
        assertScalarBecause("FloatVector.blend", choice);
        assertThrows(UnsupportedOperationException.class, () -> choice.choose(Backend.VECTOR));
    }

    @Test
    void withoutTheSimdJarAskingForVectorsNamesTheMend() {
        assertScalarBecause("add dev.pnorm:pnorm-simd", KernelChoice.shared());
        Exception refusal = assertThrows(UnsupportedOperationException.class, Backend.VECTOR::status);
        assertEquals(Backend.AUTO.status().reason(), refusal.getMessage());
    }

    private static void assertScalarBecause(String reason, KernelChoice choice) {
        Backend.Status status = choice.warmUp(Backend.AUTO);
        assertEquals(Backend.SCALAR, status.backend());
        assertTrue(status.reason().contains(reason), status.reason());
        assertSame(ScalarKernels.INSTANCE, choice.choose(Backend.AUTO));
    }
}
