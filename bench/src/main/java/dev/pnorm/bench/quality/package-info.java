/** How well pnorm ranks on judged collections, beside Lucene's BM25. */
@NullMarked
package dev.pnorm.bench.quality;

import org.jspecify.annotations.NullMarked;
