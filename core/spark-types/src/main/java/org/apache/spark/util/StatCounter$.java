package org.apache.spark.util;

import java.io.Serializable;
import scala.collection.IterableOnce;
import scala.collection.immutable.Seq;

/** How Scala code reaches the static members of {@link StatCounter}. */
public final class StatCounter$ implements Serializable {
    public static final StatCounter$ MODULE$ = new StatCounter$();
    private static final long serialVersionUID = 1;

    private StatCounter$() {}

    public StatCounter apply(IterableOnce<Object> values) {
        return StatCounter.apply(values);
    }

    public StatCounter apply(Seq<Object> values) {
        return StatCounter.apply(values);
    }
}
