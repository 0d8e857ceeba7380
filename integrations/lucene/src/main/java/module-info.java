import org.jspecify.annotations.NullMarked;

/** Ranks an existing Lucene index by the p-norm model. */
@NullMarked
module dev.pnorm.lucene {
    requires static org.jspecify;
    requires transitive dev.pnorm;
    requires transitive org.apache.lucene.core;
    requires org.apache.lucene.queries;

    exports dev.pnorm.lucene;
}
