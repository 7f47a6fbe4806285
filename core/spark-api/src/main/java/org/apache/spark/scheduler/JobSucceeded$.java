package org.apache.spark.scheduler;

import dev.iskra.engine.CaseClass;

/** Scala's {@code JobSucceeded}. */
public final class JobSucceeded$ implements JobResult, CaseClass {
    private static final long serialVersionUID = 1;

    public static final JobSucceeded$ MODULE$ = new JobSucceeded$();

    private JobSucceeded$() {}

    @Override
    public String toString() {
        return productPrefix();
    }

    private Object readResolve() {
        return MODULE$;
    }
}
