package org.apache.spark.rdd;

import dev.iskra.engine.interop.ScalaContainers;
import java.util.function.BinaryOperator;
import org.apache.spark.partial.BoundedDouble;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** Counts by key in a Scala map, where keys such as 0.0 and -0.0, or 1 and 1L, are one and so share a count. */
final class Counts {
    private Counts() {}

    static <K extends @Nullable Object> scala.collection.Map<K, Long> exact(java.util.Map<K, Long> counts) {
        return merged(counts, Long::sum);
    }

    static <K extends @Nullable Object> scala.collection.Map<K, BoundedDouble> estimated(
            java.util.Map<K, BoundedDouble> counts) {
        return merged(
                counts,
                (first, second) -> new BoundedDouble(
                        first.mean() + second.mean(),
                        Math.min(first.confidence(), second.confidence()),
                        first.low() + second.low(),
                        first.high() + second.high()));
    }

    private static <K extends @Nullable Object, V> scala.collection.Map<K, V> merged(
            java.util.Map<K, V> counts, BinaryOperator<V> plus) {
        scala.collection.Map<K, V> whole = ScalaContainers.map(counts);
        if (whole.size() == counts.size()) {
            return whole;
        }
        scala.collection.mutable.HashMap<K, V> sums = new scala.collection.mutable.HashMap<>();
        counts.forEach((key, count) -> {
            Option<V> earlier = sums.get(key);
            sums.update(key, earlier.isEmpty() ? count : plus.apply(earlier.get(), count));
        });
        return scala.collection.immutable.Map.from(sums);
    }
}
