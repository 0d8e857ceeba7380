import org.jspecify.annotations.NullMarked;

/** Text analysis, and readers for the files that documents and queries come in. */
@NullMarked
module dev.pnorm.text {
    requires static org.jspecify;
    requires transitive dev.pnorm;
    requires transitive org.apache.lucene.core;
    requires com.fasterxml.jackson.core;
    requires de.siegmar.fastcsv;
    requires org.apache.lucene.analysis.common;

    exports dev.pnorm.text;
    exports dev.pnorm.text.io;
    exports dev.pnorm.text.rewrite;

    provides dev.pnorm.spi.Analysis.Provider with
            dev.pnorm.text.internal.TextAnalysisProvider;
}
