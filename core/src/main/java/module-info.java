import org.jspecify.annotations.NullMarked;

/** The p-norm model, its query language and an index that ranks by it. */
@NullMarked
@SuppressWarnings("module") // The modules that packages are exported to are built later.
module dev.pnorm {
    requires static org.jspecify;
    requires jdk.jfr;
    requires org.agrona;

    exports dev.pnorm;
    exports dev.pnorm.spi;
    exports dev.pnorm.eval to
            dev.pnorm.lucene;
    exports dev.pnorm.kernel to
            dev.pnorm.lucene,
            dev.pnorm.simd;

    uses dev.pnorm.kernel.KernelProvider;
    uses dev.pnorm.spi.Analysis.Provider;
}
