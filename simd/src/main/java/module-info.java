import org.jspecify.annotations.NullMarked;

/** pnorm's kernels on the Vector API. It has no API of its own: pnorm finds it as a service. */
@NullMarked
module dev.pnorm.simd {
    requires static org.jspecify;
    requires dev.pnorm;
    requires jdk.incubator.vector;
    requires jdk.management;

    provides dev.pnorm.kernel.KernelProvider with
            dev.pnorm.simd.VectorProvider;
}
