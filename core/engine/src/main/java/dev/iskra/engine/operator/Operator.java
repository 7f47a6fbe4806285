package dev.iskra.engine.operator;

import java.io.Serializable;

/** Computes an RDD's partitions from its inputs. Unless it is shared, each task has its own copy, and so of the user's functions in it. */
public interface Operator extends Serializable {
    Cursor open(Inputs inputs, Task task) throws Exception;

    /** Whether it holds no user code and no state, so that an executor's tasks can share one copy. */
    default boolean isShared() {
        return false;
    }

    /** Whether it treats each record by itself, so that a part of its input gives a part of its output. */
    default boolean isRecordWise() {
        return false;
    }
}
