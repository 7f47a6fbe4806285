package dev.iskra.engine.operator;

/** Emits the records of an operator that has read all its input, making each only when it is asked for. */
abstract class NumberedCursor implements Cursor {
    private final int count;
    private final Task task;
    private final Runnable onEnd;
    private int next;

    NumberedCursor(int count, Task task, Runnable onEnd) {
        this.onEnd = onEnd;
        this.count = count;
        this.task = task;
    }

    abstract Object record(int number) throws Exception;

    @Override
    public final Object next() throws Exception {
        if ((next & 0xFF) == 0) {
            task.checkAlive();
        }
        if (next < count) {
            return record(next++);
        }
        onEnd.run();
        return END;
    }
}
