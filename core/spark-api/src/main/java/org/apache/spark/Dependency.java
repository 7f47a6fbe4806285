package org.apache.spark;

import java.io.Serializable;
import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;

/** How an RDD reads a parent. */
public abstract class Dependency<T extends @Nullable Object> implements Serializable {
    private static final long serialVersionUID = 1;

    public abstract RDD<T> rdd();
}
