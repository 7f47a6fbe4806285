package org.apache.spark.rdd;

import org.apache.spark.Partition;

record IndexedPartition(int index) implements Partition {
    @Override
    public int hashCode() {
        return index;
    }
}
