package org.apache.spark.rdd;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import scala.runtime.Null$;

/** The default argument of {@link PairRDDFunctions}' constructor. */
public final class PairRDDFunctions$ implements Serializable {
    public static final PairRDDFunctions$ MODULE$ = new PairRDDFunctions$();

    private static final long serialVersionUID = 1;

    private PairRDDFunctions$() {}

    public @Nullable Null$ $lessinit$greater$default$4(RDD<?> rdd) {
        return null;
    }
}
