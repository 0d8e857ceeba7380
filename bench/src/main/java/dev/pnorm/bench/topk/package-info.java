/** The best k documents, of text and of weighted documents. */
@NullMarked
package dev.pnorm.bench.topk;

import org.jspecify.annotations.NullMarked;
