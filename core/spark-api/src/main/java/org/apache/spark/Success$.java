package org.apache.spark;

import dev.iskra.engine.CaseClass;

/** Scala's {@code Success}, of a task. */
public final class Success$ implements TaskEndReason, CaseClass {
    private static final long serialVersionUID = 1;

    public static final Success$ MODULE$ = new Success$();

    private Success$() {}

    @Override
    public String toString() {
        return productPrefix();
    }

    private Object readResolve() {
        return MODULE$;
    }
}
