package dev.iskra.engine.pipe;

import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Task;
import java.util.Collections;
import java.util.Iterator;

/** Feeds a command and reads it by turns, so that the steps before it run on the task's thread like any others. */
final class PipeCursor implements Cursor {
    private static final int BATCH_CHARS = 32 << 10;

    private final Cursor input;
    private final Subprocess process;
    private final Task task;
    private final StringBuilder batch = new StringBuilder();
    private Iterator<String> lines = Collections.emptyIterator();

    PipeCursor(Cursor input, Subprocess process, Task task) {
        this.input = input;
        this.process = process;
        this.task = task;
    }

    @Override
    public Object next() throws Exception {
        while (!lines.hasNext()) {
            task.checkAlive();
            Subprocess.Event event = process.nextEvent();
            if (event instanceof Subprocess.Wrote wrote) {
                lines = wrote.text().lines().toList().iterator();
            } else if (event instanceof Subprocess.Hungry) {
                feed();
            } else {
                return END;
            }
        }
        return lines.next();
    }

    private void feed() throws Exception {
        batch.setLength(0);
        boolean last = false;
        while (!last && batch.length() < BATCH_CHARS) {
            Object record = input.next();
            last = record == END;
            if (!last) {
                batch.append(record).append('\n');
            }
        }
        process.feed(batch.toString(), last);
    }
}
