package dev.iskra.benchmarks.jobs;

import java.io.Serializable;
import java.util.List;
import java.util.function.ToLongFunction;
import org.apache.spark.api.java.JavaRDDLike;

/** A summary of every record of an RDD, which does not depend on where partitions are cut. */
public final class Digest implements Serializable {
    private static final long serialVersionUID = 1;
    private static final long BASE = 0x9E3779B97F4A7C15L;

    private long count;
    private long sum;
    // A polynomial in BASE, so that the digests of neighbouring partitions can be joined.
    private long sequence;
    private long power = 1;

    interface Hash<T> extends ToLongFunction<T>, Serializable {}

    static <T> String ofAnyOrder(JavaRDDLike<T, ?> rdd, Hash<T> content) {
        return of(rdd, content, record -> 0);
    }

    /** Also depends on the order in which the values of {@code position} appear. */
    static <T> String of(JavaRDDLike<T, ?> rdd, Hash<T> content, Hash<T> position) {
        List<Digest> partitions = rdd.mapPartitions(records -> {
                    Digest digest = new Digest();
                    while (records.hasNext()) {
                        T record = records.next();
                        digest.add(content.applyAsLong(record), position.applyAsLong(record));
                    }
                    return List.of(digest).iterator();
                })
                .collect();
        Digest whole = new Digest();
        partitions.forEach(whole::append);
        return whole.toString();
    }

    static long mix(long first, long second) {
        long mixed = (first * BASE + second) * BASE;
        return mixed ^ (mixed >>> 29);
    }

    void add(long content, long position) {
        count++;
        sum += content;
        sequence = sequence * BASE + position;
        power *= BASE;
    }

    void append(Digest next) {
        count += next.count;
        sum += next.sum;
        sequence = sequence * next.power + next.sequence;
        power *= next.power;
    }

    @Override
    public String toString() {
        return "%d:%x:%x".formatted(count, sum, sequence);
    }
}
