package dev.pnorm.index;

import java.util.concurrent.Executor;

/** Background work with nothing to shut down: each task gets a thread that ends with it and keeps no JVM alive. */
public final class Daemons {
    private Daemons() {}

    public static Executor named(String name) {
        return task -> {
            Thread thread = new Thread(null, task, name, 0, false);
            thread.setDaemon(true);
            thread.start();
        };
    }
}
