package dev.pnorm.simd;

import com.sun.management.HotSpotDiagnosticMXBean;
import dev.pnorm.kernel.KernelProvider;
import dev.pnorm.kernel.Kernels;
import java.lang.management.ManagementFactory;
import java.util.Optional;

/** Offers the vector kernels, and knows the JVMs on which they cannot run or would be slow. */
public final class VectorProvider implements KernelProvider {
    private static final int LEAST_USEFUL_BITS = 128;

    /** Called by {@link java.util.ServiceLoader}. */
    public VectorProvider() {}

    @Override
    public Kernels load() {
        if (!hasModule("jdk.incubator.vector")) {
            throw new UnsupportedOperationException(
                    "the Vector API is not enabled: start Java with --add-modules jdk.incubator.vector");
        }
        Kernels kernels = new VectorKernels();
        // An incubating API may change, and a method that is gone shows only when it is first called.
        new WarmUp(kernels).callEachOnce();
        return kernels;
    }

    @Override
    public Optional<String> handicap() {
        if (!hasModule("jdk.management")) {
            return Optional.of("there is no telling whether vector code gets compiled: add the module jdk.management");
        }
        try {
            if (option("UseCompiler").equals("false")) {
                return Optional.of("the JVM only interprets, and vector code needs the C2 compiler: drop -Xint");
            }
            boolean stopsEarly = option("TieredCompilation").equals("true")
                    && !option("TieredStopAtLevel").equals("4");
            if (stopsEarly || option("CompilationMode").equals("quick-only")) {
                return Optional.of("the JVM compiles with C1 only, and vector code needs C2: drop"
                        + " -XX:TieredStopAtLevel or -XX:CompilationMode");
            }
            if (Integer.parseInt(option("MaxVectorSize")) * Byte.SIZE < LEAST_USEFUL_BITS) {
                return Optional.of("the JVM uses no vectors of " + LEAST_USEFUL_BITS + " bits or more");
            }
            if (Runtime.version().feature() == 17
                    && isArm()
                    && !option("UseSVE").equals("0")) {
                return Optional.of("Java 17 compiles too little of the Vector API for SVE: use a newer Java, or NEON"
                        + " with -XX:UseSVE=0");
            }
            if (!WarmUp.seesAllocation()) {
                return Optional.of("there is no telling whether vector code gets compiled: this JVM has been told not"
                        + " to count what threads allocate");
            }
            return Optional.empty();
        } catch (IllegalArgumentException | SecurityException e) {
            return Optional.of("there is no telling whether this JVM compiles vector code (" + e + ")");
        }
    }

    @Override
    public boolean warmUp(Kernels kernels) {
        return new WarmUp(kernels).untilCompiled();
    }

    private static boolean isArm() {
        return "aarch64".equals(System.getProperty("os.arch"));
    }

    private static boolean hasModule(String name) {
        return ModuleLayer.boot().findModule(name).isPresent();
    }

    private static String option(String name) {
        return ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                .getVMOption(name)
                .getValue();
    }
}
