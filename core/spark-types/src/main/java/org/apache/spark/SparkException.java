package org.apache.spark;

import org.jspecify.annotations.Nullable;

/** A failed job. If a task's code threw, that exception is the cause. */
public class SparkException extends Exception {
    private static final long serialVersionUID = 1;

    public SparkException(String message) {
        super(message);
    }

    public SparkException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
