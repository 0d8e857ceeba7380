package dev.pnorm.bench;

import java.util.List;
import java.util.concurrent.Callable;

/**
 * Work to be timed. The time reported is that of one step, averaged over whole passes through the steps.
 *
 * @param steps each returns something that depends on all its work, so that the compiler can drop none of it
 */
public record Task(List<Callable<?>> steps) {
    /** The work on one item. */
    @FunctionalInterface
    public interface Step<T> {
        /** Does the work and returns its result. */
        Object apply(T item) throws Exception;
    }

    /** Returns a task of one step. */
    public static Task of(Callable<?> work) {
        return new Task(List.of(work));
    }

    /** Returns a task with a step for each item. */
    public static <T> Task each(List<T> items, Step<T> step) {
        return new Task(
                items.stream().<Callable<?>>map(item -> () -> step.apply(item)).toList());
    }
}
