package dev.iskra.benchmarks.jobs;

import java.util.Map;
import org.apache.spark.api.java.Optional;
import scala.Tuple2;

/** A hash of any operator's result that ignores the order within groups and maps, which Spark leaves open. */
final class Contents {
    private Contents() {}

    static long hash(Object value) {
        if (value instanceof Tuple2<?, ?> pair) {
            return Digest.mix(hash(pair._1()), hash(pair._2()));
        }
        if (value instanceof String || value instanceof Long) {
            return Digest.mix(value.hashCode(), 1);
        }
        if (value instanceof Iterable<?> group) {
            long sum = 0;
            for (Object member : group) {
                sum += hash(member);
            }
            return sum;
        }
        if (value instanceof Map<?, ?> map) {
            return hash(map.entrySet());
        }
        if (value instanceof Map.Entry<?, ?> entry) {
            return Digest.mix(hash(entry.getKey()), hash(entry.getValue()));
        }
        if (value instanceof Optional<?> optional) {
            return optional.isPresent() ? hash(optional.get()) : 0;
        }
        if (value instanceof Double number) {
            return Float.hashCode(number.floatValue()); // The last bits depend on the order of addition.
        }
        return Digest.mix(value.hashCode(), 1);
    }
}
