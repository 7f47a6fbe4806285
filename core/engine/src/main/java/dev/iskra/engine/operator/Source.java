package dev.iskra.engine.operator;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operator with no inputs and no user code. It describes all partitions, so an executor's tasks share one copy. */
public interface Source extends Operator {
    int partitionCount();

    @Override
    default boolean isShared() {
        return true;
    }

    /** The machines that store the partition's input. */
    default List<String> hosts(int partition) {
        return List.of();
    }

    /** Opens a small, evenly spread part of the partition; null if that would save little. */
    default @Nullable Excerpt openExcerpt(Task task) throws Exception {
        return null;
    }

    /** The URI of the one file that the partition is a part of, if it is. */
    default @Nullable String fileOf(int partition, Task task) throws Exception {
        return null;
    }
}
