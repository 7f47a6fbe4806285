package org.apache.spark;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import scala.Function0;

/** How Scala code reaches the static members of {@link TaskContext}. */
public final class TaskContext$ implements Serializable {
    public static final TaskContext$ MODULE$ = new TaskContext$();
    private static final long serialVersionUID = 1;

    private TaskContext$() {}

    public @Nullable TaskContext get() {
        return TaskContext.get();
    }

    public int getPartitionId() {
        return TaskContext.getPartitionId();
    }

    public <T extends @Nullable Object> T withTaskContext(TaskContext context, Function0<T> work) {
        return TaskContext.withTaskContext(context, work);
    }
}
