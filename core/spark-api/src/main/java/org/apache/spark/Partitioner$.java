package org.apache.spark;

import java.io.Serializable;
import org.apache.spark.rdd.RDD;
import scala.collection.immutable.Seq;

/** How Scala code reaches the static members of {@link Partitioner}. */
public final class Partitioner$ implements Serializable {
    public static final Partitioner$ MODULE$ = new Partitioner$();
    private static final long serialVersionUID = 1;

    private Partitioner$() {}

    public Partitioner defaultPartitioner(RDD<?> rdd, Seq<RDD<?>> others) {
        return Partitioner.defaultPartitioner(rdd, others);
    }
}
