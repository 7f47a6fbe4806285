package org.apache.spark.resource;

import java.io.Serializable;

/** The default arguments of {@link ExecutorResourceRequest}'s constructor. */
public final class ExecutorResourceRequest$ implements Serializable {
    public static final ExecutorResourceRequest$ MODULE$ = new ExecutorResourceRequest$();

    private static final long serialVersionUID = 1;

    private ExecutorResourceRequest$() {}

    public String $lessinit$greater$default$3() {
        return "";
    }

    public String $lessinit$greater$default$4() {
        return "";
    }
}
