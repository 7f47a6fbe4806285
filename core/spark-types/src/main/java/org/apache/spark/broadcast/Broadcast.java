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

    /** Drops the executors' copies. A later task fetches the value again. */
    public void unpersist() {
        unpersist(false);
    }

    public void unpersist(boolean blocking) {
        doUnpersist(blocking);
    }

    /** Frees the value everywhere, for good. */
    public void destroy() {
        destroy(false);
    }

    public void destroy(boolean blocking) {
        doDestroy(blocking);
    }

    public abstract void doUnpersist(boolean blocking);

    public abstract void doDestroy(boolean blocking);

    @Override
    public String toString() {
        return "Broadcast(" + id + ")";
    }
}
