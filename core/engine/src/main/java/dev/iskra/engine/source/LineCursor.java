package dev.iskra.engine.source;

import dev.iskra.engine.files.FileRange;
import dev.iskra.engine.files.Lines;
import dev.iskra.engine.files.TextFormat;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Task;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The lines of several ranges, with one file open at a time. */
final class LineCursor implements Cursor, Closeable {
    private final FileRange[] ranges;
    private final Task task;
    private final TextFormat format;
    private @Nullable Lines lines;
    private int current = -1;
    private int emitted;

    LineCursor(FileRange[] ranges, Task task) {
        this.ranges = ranges;
        this.task = task;
        format = TextFormat.of(task.settings());
    }

    @Override
    public Object next() throws IOException, InterruptedException {
        if ((++emitted & 0xFF) == 0) {
            task.checkAlive();
        }
        try {
            String line = lines == null ? null : lines.next();
            return line != null ? line : firstOfNextRange();
        } catch (IOException e) {
            throw new IOException("Cannot read " + ranges[current].path + ": " + e, e);
        }
    }

    @Override
    public void close() throws IOException {
        if (lines != null) {
            lines.close();
            lines = null;
        }
    }

    private Object firstOfNextRange() throws IOException {
        while (current + 1 < ranges.length) {
            close();
            lines = format.open(ranges[++current], task.files());
            String line = lines.next();
            if (line != null) {
                return line;
            }
        }
        close();
        return END;
    }
}
