/** The same documents and queries in pnorm and in Lucene. */
@NullMarked
package dev.pnorm.bench.peer;

import org.jspecify.annotations.NullMarked;
