package org.apache.spark;

import dev.iskra.engine.keys.Partitioning;
import org.apache.spark.rdd.RDD;
import scala.Product2;

/** A parent that is read through a shuffle. Jobs can look at one, but not make their own. */
public class ShuffleDependency<K, V, C> extends Dependency<Product2<K, V>> {
    private static final long serialVersionUID = 1;
    private final RDD<Product2<K, V>> rdd;
    private final Partitioning partitioning;

    /** Iskra's own. */
    public ShuffleDependency(RDD<Product2<K, V>> rdd, Partitioning partitioning) {
        this.rdd = rdd;
        this.partitioning = partitioning;
    }

    @Override
    public RDD<Product2<K, V>> rdd() {
        return rdd;
    }

    public Partitioner partitioner() {
        return (Partitioner) partitioning;
    }
}
