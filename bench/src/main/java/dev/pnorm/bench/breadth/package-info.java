/** Every feature, at three sizes. */
@NullMarked
package dev.pnorm.bench.breadth;

import org.jspecify.annotations.NullMarked;
