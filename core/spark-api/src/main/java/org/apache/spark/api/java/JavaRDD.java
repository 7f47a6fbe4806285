package org.apache.spark.api.java;

import dev.iskra.engine.operator.NarrowStep;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.rdd.RDD;
import org.jspecify.annotations.Nullable;

/** An RDD of any records. */
public class JavaRDD<T extends @Nullable Object> extends AbstractJavaRDDLike<T, JavaRDD<T>> {
    private static final long serialVersionUID = 1;

    private final RDD<T> rdd;

    /** Iskra's own. */
    public JavaRDD(RDD<T> rdd) {
        this.rdd = rdd;
    }

    public static <T extends @Nullable Object> RDD<T> toRDD(JavaRDD<T> rdd) {
        return rdd.rdd();
    }

    @Override
    public RDD<T> rdd() {
        return rdd;
    }

    @Override
    public JavaRDD<T> wrapRDD(RDD<T> other) {
        return new JavaRDD<>(other);
    }

    public JavaRDD<T> cache() {
        return wrapRDD(rdd.cache());
    }

    public JavaRDD<T> unpersist() {
        return unpersist(false);
    }

    public JavaRDD<T> unpersist(boolean blocking) {
        return wrapRDD(rdd.unpersist(blocking));
    }

    public JavaRDD<T> filter(Function<T, Boolean> function) {
        return wrapRDD(Engine.narrow(this, NarrowStep.Kind.FILTER, function, true));
    }

    public JavaRDD<T> distinct() {
        return distinct(getNumPartitions());
    }

    public JavaRDD<T> distinct(int numPartitions) {
        return wrapRDD(Engine.distinct(this, numPartitions));
    }
}
