package dev.pnorm.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.pnorm.SearchCancelledException;
import org.junit.jupiter.api.Test;

class DeferredTest {
    @Test
    void aWaitCanBeCancelledAndTheWorkIsNoneTheWorse() {
        Deferred<String> thread = Deferred.later(() -> Thread.currentThread().getName());
        assertThrows(
                SearchCancelledException.class,
                () -> thread.await(() -> {
                    throw new SearchCancelledException("too late");
                }));
        thread.await(thread::start);
        assertEquals("pnorm-open", thread.get());
    }
}
