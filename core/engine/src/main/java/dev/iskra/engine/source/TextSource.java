package dev.iskra.engine.source;

import dev.iskra.engine.files.FileRange;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Excerpt;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Source;
import dev.iskra.engine.operator.Task;
import org.jspecify.annotations.Nullable;

/** The lines of files. */
public final class TextSource implements Source {
    private static final long serialVersionUID = 1;
    private static final int WINDOWS = 64;
    private static final int WINDOW_BYTES = 8 << 10;
    private static final long MIN_BYTES_FOR_EXCERPT = 4L * WINDOWS * WINDOW_BYTES;

    private final FileRange[][] partitions;

    public TextSource(FileRange[][] partitions) {
        this.partitions = partitions;
    }

    @Override
    public int partitionCount() {
        return partitions.length;
    }

    @Override
    public Cursor open(Inputs inputs, Task task) {
        return open(partitions[inputs.partition()], task);
    }

    @Override
    public @Nullable Excerpt openExcerpt(Task task) {
        FileRange[] ranges = partitions[task.partition()];
        if (ranges.length != 1 || ranges[0].end == FileRange.WHOLE_FILE) {
            return null;
        }
        long bytes = ranges[0].end - ranges[0].start;
        if (bytes < MIN_BYTES_FOR_EXCERPT) {
            return null;
        }
        FileRange[] windows = new FileRange[WINDOWS];
        for (int i = 0; i < WINDOWS; i++) {
            long start = ranges[0].start + i * (bytes / WINDOWS);
            windows[i] = new FileRange(ranges[0].path, start, start + WINDOW_BYTES);
        }
        return new Excerpt(open(windows, task), (double) WINDOWS * WINDOW_BYTES / bytes);
    }

    private static Cursor open(FileRange[] ranges, Task task) {
        LineCursor cursor = new LineCursor(ranges, task);
        task.closeAtEnd(cursor);
        return cursor;
    }
}
