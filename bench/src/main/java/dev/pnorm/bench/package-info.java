/**
 * The benchmark harness. A {@link dev.pnorm.bench.Suite} says what to compare, a {@link dev.pnorm.bench.Contest} makes
 * the work for each side, and JMH times it.
 */
@NullMarked
package dev.pnorm.bench;

import org.jspecify.annotations.NullMarked;
