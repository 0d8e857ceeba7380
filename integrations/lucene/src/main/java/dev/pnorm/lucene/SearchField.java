package dev.pnorm.lucene;

import java.util.function.Function;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.util.BytesRef;

/** A field of a Lucene index, and how a query's terms get their weights from it. */
public sealed interface SearchField {
    /** Returns the field's name in the index. */
    String name();

    /** Analysed text. Weights come from frequency, norm and idf; phrases and NEAR need positions. */
    record Text(String name, Analyzer analyzer) implements SearchField {}

    /** {@code FeatureField} values, which are the weights. Terms are exact keys, and a value above 1 counts as 1. */
    record Features(String name) implements SearchField {}

    /** Whole values, such as a tenant or a category, that weigh 1. The normalizer gives a value's indexed form. */
    record Keyword(String name, Function<String, BytesRef> normalizer) implements SearchField {
        /** Matches values exactly as they are written. */
        public Keyword(String name) {
            this(name, BytesRef::new);
        }
    }
}
