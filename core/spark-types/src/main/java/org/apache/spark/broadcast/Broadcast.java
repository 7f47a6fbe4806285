package org.apache.spark.broadcast;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A read-only value that each executor fetches once, however many tasks use it. */
public abstract class Broadcast<T extends @Nullable Object> implements Serializable {
    private static final long serialVersionUID = 1;

    private final long id;

    protected Broadcast(long id) {
        this.id = id;
    }

    public long id() {
        return id;
    }

    public T value() {
        return getValue();
    }

    public abstract T getValue();

    @Override
    public String toString() {
        return "Broadcast(" + id + ")";
    }
}
