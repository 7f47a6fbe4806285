package org.apache.spark.rdd;

import dev.iskra.engine.interop.ScalaContainers;
import java.io.Serializable;
import java.util.concurrent.Callable;
import org.apache.spark.FutureAction;
import org.apache.spark.SimpleFutureAction;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.collection.Iterator;
import scala.collection.immutable.Seq;
import scala.reflect.ClassTag;
import scala.runtime.BoxedUnit;

/** The actions that return at once. */
public class AsyncRDDActions<T extends @Nullable Object> implements Serializable {
    private static final long serialVersionUID = 1;
    private final RDD<T> rdd;

    public AsyncRDDActions(RDD<T> rdd, ClassTag<T> tag) {
        this.rdd = rdd;
    }

    public FutureAction<Long> countAsync() {
        return start(rdd::count);
    }

    public FutureAction<Seq<T>> collectAsync() {
        return start(() -> ScalaContainers.arraySeq(rdd.toJavaRDD().collect()));
    }

    public FutureAction<Seq<T>> takeAsync(int count) {
        return start(() -> ScalaContainers.seq(rdd.toJavaRDD().take(count)));
    }

    public FutureAction<BoxedUnit> foreachAsync(Function1<T, BoxedUnit> function) {
        return run(rdd.effects(function));
    }

    public FutureAction<BoxedUnit> foreachPartitionAsync(Function1<Iterator<T>, BoxedUnit> function) {
        return run(rdd.partitionEffects(function));
    }

    private FutureAction<BoxedUnit> run(RDD<?> effects) {
        return start(() -> {
            effects.count();
            return BoxedUnit.UNIT;
        });
    }

    private <R> FutureAction<R> start(Callable<R> action) {
        return new SimpleFutureAction<>(rdd.iskraNode(), action);
    }
}
