package dev.iskra.engine.operator;

import org.jspecify.annotations.Nullable;

/** The records of an array. */
public final class ArrayCursor implements Cursor {
    private final @Nullable Object[] records;
    private final Task task;
    private int next;

    public ArrayCursor(@Nullable Object[] records, Task task) {
        this.records = records;
        this.task = task;
    }

    @Override
    public @Nullable Object next() throws InterruptedException {
        if ((next & 0xFF) == 0) {
            task.checkAlive();
        }
        return next < records.length ? records[next++] : END;
    }
}
