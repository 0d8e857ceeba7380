import org.jspecify.annotations.NullMarked;

/** The p-norm model, its query language and an index that ranks by it. */
@NullMarked
module dev.pnorm {
    requires static transitive org.jspecify;
    requires jdk.jfr;
    requires org.agrona;

    exports dev.pnorm;
    exports dev.pnorm.spi;
    exports dev.pnorm.kernel to
            dev.pnorm.simd;

    uses dev.pnorm.kernel.KernelProvider;
}
