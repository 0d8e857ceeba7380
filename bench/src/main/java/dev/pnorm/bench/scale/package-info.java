/** What indexing costs in time and heap, and how costs grow with the corpus. */
@NullMarked
package dev.pnorm.bench.scale;

import org.jspecify.annotations.NullMarked;
