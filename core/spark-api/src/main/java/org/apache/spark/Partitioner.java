package org.apache.spark;

import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.lineage.Node;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** Decides each key's partition. RDDs with equal partitioners are combined without a shuffle. */
public abstract class Partitioner implements Partitioning {
    private static final long serialVersionUID = 1;

    /** The one that a keyed operation on these RDDs takes when it is given none. */
    public static Partitioner defaultPartitioner(RDD<?> rdd, Seq<RDD<?>> others) {
        List<Node> nodes = new ArrayList<>(List.of(rdd.iskraNode()));
        CollectionConverters.asJava(others).forEach(other -> nodes.add(other.iskraNode()));
        return (Partitioner) rdd.context().iskraDriver().defaultPartitioning(nodes, HashPartitioner::new);
    }

    @Override
    public abstract int numPartitions();

    @Override
    public abstract int getPartition(@Nullable Object key);
}
