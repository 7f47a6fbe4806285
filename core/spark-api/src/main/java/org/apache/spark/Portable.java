package org.apache.spark;

import java.io.Serializable;
import org.apache.hadoop.io.Writable;
import scala.Function1;
import scala.reflect.ClassTag;

/** A Scala function that tasks can get. */
interface Portable<A, R> extends Function1<A, R>, Serializable {
    static <A, R> Function1<A, R> of(Portable<A, R> function) {
        return function;
    }

    /** For a type that is a Writable itself. */
    static <T> Function1<ClassTag<T>, Class<? extends Writable>> ownClass() {
        return Portable.<ClassTag<T>, Class<? extends Writable>>of(
                tag -> tag.runtimeClass().asSubclass(Writable.class));
    }

    static <T> Function1<ClassTag<T>, Class<? extends Writable>> always(Class<? extends Writable> type) {
        return Portable.<ClassTag<T>, Class<? extends Writable>>of(tag -> type);
    }
}
