package org.apache.spark.rdd;

/** A job's own choice of the partitions that {@code coalesce} puts together. */
public interface PartitionCoalescer {
    PartitionGroup[] coalesce(int maxPartitions, RDD<?> parent);
}
