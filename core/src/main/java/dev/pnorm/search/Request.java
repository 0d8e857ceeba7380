package dev.pnorm.search;

import dev.pnorm.Backend;
import java.util.concurrent.Executor;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Which of a plan's hits to return, and how to get them.
 *
 * @param afterScore with {@code afterNumber}, the last hit of the page before; infinite on the first page
 */
public record Request(
        int k,
        float minScore,
        float afterScore,
        int afterNumber,
        @Nullable IntPredicate filter,
        Backend backend,
        @Nullable Executor executor,
        boolean exhaustive) {}
