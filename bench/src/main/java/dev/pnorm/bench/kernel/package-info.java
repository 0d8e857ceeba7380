/** The arithmetic alone: scoring dense columns, and whether every JVM start gets the same speed. */
@NullMarked
package dev.pnorm.bench.kernel;

import org.jspecify.annotations.NullMarked;
