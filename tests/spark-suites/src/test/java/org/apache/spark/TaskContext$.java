package org.apache.spark;

/** Spark's source of a context outside any task. Iskra's {@code iterator} runs a job, and needs none. */
public final class TaskContext$ {
    public static final TaskContext$ MODULE$ = new TaskContext$();

    private TaskContext$() {}

    public TaskContextImpl empty() {
        return null;
    }
}
