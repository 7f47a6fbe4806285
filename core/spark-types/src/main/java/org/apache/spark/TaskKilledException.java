package org.apache.spark;

/** Ends a task that has found out that it was killed. */
public class TaskKilledException extends RuntimeException {
    private final String reason;

    public TaskKilledException() {
        this("unknown reason");
    }

    public TaskKilledException(String reason) {
        this.reason = reason;
    }

    public String reason() {
        return reason;
    }
}
