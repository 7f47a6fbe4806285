package dev.iskra.engine.keys;

import dev.iskra.engine.codec.Carried;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts the keys into ranges with about as many records each. A bound is the greatest key of its range. */
public final class KeyRanges implements Partitioning {
    private static final long serialVersionUID = 1;

    private final Carried<@Nullable Object[]> bounds;

    private final KeyOrder order;

    /** A key that stands for {@code weight} records. */
    public record Sampled(@Nullable Object key, double weight) {}

    public KeyRanges(Carried<@Nullable Object[]> bounds, KeyOrder order) {
        this.bounds = bounds;
        this.order = order;
    }

    /** Gives fewer ranges than wanted if the sample has too few distinct keys. */
    public static @Nullable Object[] bounds(List<Sampled> sample, int wanted, KeyOrder order) {
        List<Sampled> sorted = new ArrayList<>(sample);
        sorted.sort((left, right) -> order.compareAscending(left.key(), right.key()));
        int ranges = Math.min(wanted, sorted.size());
        double total = 0;
        for (Sampled sampled : sorted) {
            total += sampled.weight();
        }
        List<@Nullable Object> bounds = new ArrayList<>();
        double share = total / ranges;
        double due = share;
        double passed = 0;
        for (Sampled sampled : sorted) {
            passed += sampled.weight();
            if (passed >= due
                    && bounds.size() < ranges - 1
                    && (bounds.isEmpty() || order.compareAscending(sampled.key(), bounds.get(bounds.size() - 1)) > 0)) {
                bounds.add(sampled.key());
                due += share;
            }
        }
        return bounds.toArray();
    }

    /** Whether the ranges are in this order, or its reverse. */
    public boolean follow(KeyOrder other) {
        return order.comparesLike(other);
    }

    @Override
    public int numPartitions() {
        return bounds.get().length + 1;
    }

    @Override
    public int getPartition(@Nullable Object key) {
        @Nullable Object[] bounds = this.bounds.get();
        int low = 0;
        int high = bounds.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (order.compareAscending(key, bounds[middle]) > 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return order.isAscending() ? low : bounds.length - low;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof KeyRanges ranges
                && order.equals(ranges.order)
                && Keys.equal(bounds.get(), ranges.bounds.get());
    }

    @Override
    public int hashCode() {
        return Keys.hash(bounds.get());
    }
}
