/** The p-norm query for Lucene, beside Lucene's own queries on the same index. Built on JDK 21 and newer. */
@NullMarked
package dev.pnorm.bench.lucene;

import org.jspecify.annotations.NullMarked;
