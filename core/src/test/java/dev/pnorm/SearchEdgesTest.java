package dev.pnorm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Searches that follow an update or a failure, or ask for everything. */
class SearchEdgesTest {
    private static final Random RANDOM = new Random(3);
    private static final Index INDEX = SearchTest.indexOf(
            9000,
            i -> Map.of("a", RANDOM.nextFloat(), "r" + i % 20, RANDOM.nextFloat(), "s" + i % 150, RANDOM.nextFloat()));
    private static final List<Search> SEARCHES = List.of("a", "s1 OR s2 OR r1", "s1 a NOT r1", "a r2 +r3").stream()
            .map(query -> Search.of(Query.parse(query)))
            .toList();

    @Test
    void aPageGoesOnAmongTiesAfterAnyOneDeletion() {
        Index index = SearchTest.indexOf(4, i -> Map.of("a", 0.5f));
        Search search = Search.of(Query.term("a"));
        Hits all = index.search(search);
        for (int last = 0; last < all.size(); last++) {
            for (Hit deleted : all) {
                List<String> expected = all.stream()
                        .skip(last + 1)
                        .filter(hit -> !hit.equals(deleted))
                        .map(Hit::id)
                        .toList();
                Hits page = new LiveIndex(index).delete(deleted.id()).search(search.after(all.get(last)));
                assertEquals(expected, page.stream().map(Hit::id).toList(), "after d" + last + " without " + deleted);
            }
        }
    }

    @Test
    void aFailedSearchLeavesNothingForTheNext() {
        List<Hits> expected = SEARCHES.stream()
                .map(search -> INDEX.search(search.exhaustive()))
                .toList();
        for (Search search : SEARCHES) {
            for (int next = 0; next < SEARCHES.size(); next++) {
                AtomicInteger calls = new AtomicInteger(1 + 40 * next);
                Search failing = search.top(500).filter(document -> {
                    if (calls.decrementAndGet() == 0) {
                        throw new IllegalStateException();
                    }
                    return true;
                });
                assertThrows(IllegalStateException.class, () -> INDEX.search(failing));
                assertEquals(expected.get(next), INDEX.search(SEARCHES.get(next)));
            }
        }
    }

    @Test
    void anyNumberOfHitsMayBeAskedFor() {
        for (Search search : SEARCHES) {
            Hits all = INDEX.search(search.top(INDEX.size()).exhaustive());
            for (int k : new int[] {1 << 29, 1 << 30, Integer.MAX_VALUE}) {
                assertEquals(all, INDEX.search(search.top(k)));
            }
        }
    }
}
