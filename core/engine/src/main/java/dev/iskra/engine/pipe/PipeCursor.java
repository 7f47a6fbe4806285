package dev.iskra.engine.pipe;

import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Task;

/** Feeds a command and reads it by turns, so that the steps before it run on the task's thread like any others. */
final class PipeCursor implements Cursor {
    private static final int BATCH_CHARS = 32 << 10;

    private final Cursor input;
    private final Subprocess process;
    private final Task task;
    private final StringBuilder batch = new StringBuilder();
    private String text = "";
    private int position;

    PipeCursor(Cursor input, Subprocess process, Task task) {
        this.input = input;
        this.process = process;
        this.task = task;
    }

    @Override
    public Object next() throws Exception {
        while (position >= text.length()) {
            task.checkAlive();
            Subprocess.Event event = process.nextEvent();
            if (event instanceof Subprocess.Wrote wrote) {
                text = wrote.text().indexOf('\r') < 0
                        ? wrote.text()
                        : wrote.text().replace("\r\n", "\n").replace('\r', '\n');
                position = 0;
            } else if (event instanceof Subprocess.Hungry) {
                feed();
            } else {
                return END;
            }
        }
        int end = text.indexOf('\n', position);
        String line = text.substring(position, end < 0 ? text.length() : end);
        position += line.length() + 1;
        return line;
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
