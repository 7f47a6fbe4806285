package org.apache.spark;

import java.io.Serializable;

/** The default arguments of {@link RangePartitioner}. */
public final class RangePartitioner$ implements Serializable {
    public static final RangePartitioner$ MODULE$ = new RangePartitioner$();
    private static final long serialVersionUID = 1;

    private RangePartitioner$() {}

    public boolean $lessinit$greater$default$3() {
        return true;
    }

    public int $lessinit$greater$default$4() {
        return RangePartitioner.USUAL_HINT;
    }
}
