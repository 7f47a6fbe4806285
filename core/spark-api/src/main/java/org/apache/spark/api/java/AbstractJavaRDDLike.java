package org.apache.spark.api.java;

import org.jspecify.annotations.Nullable;

/** The superclass of the Java API's RDDs, which compiled jobs may name. */
public abstract class AbstractJavaRDDLike<T extends @Nullable Object, This extends JavaRDDLike<T, This>>
        implements JavaRDDLike<T, This> {
    private static final long serialVersionUID = 1;
}
