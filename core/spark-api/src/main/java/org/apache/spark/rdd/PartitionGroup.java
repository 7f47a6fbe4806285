package org.apache.spark.rdd;

import java.util.stream.Stream;
import org.apache.spark.Partition;
import scala.Option;
import scala.collection.mutable.ArrayBuffer;
import scala.jdk.javaapi.CollectionConverters;

/** Partitions that become one. Its preferred location has no effect. */
public class PartitionGroup {
    private final Option<String> prefLoc;
    private final ArrayBuffer<Partition> partitions = new ArrayBuffer<>();

    public PartitionGroup(Option<String> prefLoc) {
        this.prefLoc = prefLoc;
    }

    public Option<String> prefLoc() {
        return prefLoc;
    }

    public ArrayBuffer<Partition> partitions() {
        return partitions;
    }

    public int numPartitions() {
        return partitions.length();
    }

    static int[][] indexes(PartitionGroup[] groups) {
        return Stream.of(groups)
                .map(group -> CollectionConverters.asJava(group.partitions).stream()
                        .mapToInt(Partition::index)
                        .toArray())
                .toArray(int[][]::new);
    }
}
