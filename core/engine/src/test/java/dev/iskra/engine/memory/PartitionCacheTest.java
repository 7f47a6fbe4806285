package dev.iskra.engine.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.iskra.engine.memory.PartitionCache.Filling;
import java.util.List;
import org.junit.jupiter.api.Test;

class PartitionCacheTest {
    /** Room for two partitions of ten records. */
    private final MemoryBudget budget = new MemoryBudget(25_000);

    private final PartitionCache cache = new PartitionCache(budget);

    @Test
    void theFirstToCacheAPartitionWins() {
        Object[] first = put(key("a", 1, 0), 10);
        long used = budget.used();

        assertThat(put(key("a", 1, 0), 10)).isSameAs(first).isSameAs(cache.get(key("a", 1, 0)));
        assertThat(budget.used()).isEqualTo(used);
    }

    @Test
    void theLeastRecentlyUsedGoesFirst() {
        put(key("a", 1, 0), 10);
        put(key("a", 2, 0), 10);
        cache.get(key("a", 1, 0));

        put(key("a", 3, 0), 10);

        assertThat(cache.get(key("a", 1, 0))).isNotNull();
        assertThat(cache.get(key("a", 2, 0))).isNull();
        assertThat(cache.get(key("a", 3, 0))).isNotNull();
    }

    @Test
    void anRddDoesNotEvictItself() {
        put(key("a", 1, 0), 10);
        put(key("a", 1, 1), 10);

        assertThat(put(key("a", 1, 2), 10)).isNull();
        assertThat(cache.get(key("a", 1, 0))).isNotNull();
    }

    @Test
    void aPartitionThatIsTooLargeIsGivenUpEarlyWithItsRecordsIntact() {
        try (Filling filling = cache.fill(key("a", 1, 0))) {
            int added = 1;
            while (added < 1000 && filling.add(new byte[1000])) {
                added++;
            }
            assertThat(filling.records()).hasSize(added).hasSizeLessThan(40);
        }
        assertThat(budget.used()).isZero();
    }

    @Test
    void droppingFreesOnlyWhatIsNamed() {
        List<PartitionCache.Key> keys = List.of(key("a", 1, 0), key("a", 2, 0), key("b", 1, 0));
        keys.forEach(key -> put(key, 1));

        cache.drop("a", 1);
        assertThat(keys).map(key -> cache.get(key) != null).containsExactly(false, true, true);
        cache.drop("a");
        assertThat(keys).map(key -> cache.get(key) != null).containsExactly(false, false, true);
        cache.drop("b");
        assertThat(budget.used()).isZero();
    }

    private static PartitionCache.Key key(String application, int rdd, int partition) {
        return new PartitionCache.Key(application, rdd, partition);
    }

    private Object[] put(PartitionCache.Key key, int records) {
        try (Filling filling = cache.fill(key)) {
            for (int i = 0; i < records; i++) {
                filling.add(new byte[1000]);
            }
            return filling.commit();
        }
    }
}
