package dev.iskra.engine.source;

import dev.iskra.engine.TaskMeter;
import dev.iskra.engine.files.FileRecords;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Task;
import java.io.Closeable;
import java.io.IOException;

/** The records of several parts of an input, with one open at a time. A part's text names it in errors,
 * among them the bad indexes and sizes by which Hadoop's readers show that a file is corrupt. */
public final class RangeCursor<P> implements Cursor, Closeable {
    private static final FileRecords NONE = () -> null;

    private final P[] ranges;
    private final Opener<P> opener;
    private final Task task;
    private final TaskMeter meter;
    private FileRecords records = NONE;
    private int current = -1;
    private int emitted;

    public interface Opener<P> {
        FileRecords open(P range) throws IOException, InterruptedException;
    }

    public RangeCursor(P[] ranges, Opener<P> opener, Task task) {
        this.ranges = ranges;
        this.opener = opener;
        this.task = task;
        meter = task.meter();
    }

    @Override
    public Object next() throws IOException, InterruptedException {
        if ((++emitted & 0xFF) == 0) {
            task.checkAlive();
        }
        try {
            Object record = records.next();
            if (record != null) {
                meter.inputRecords++;
                return record;
            }
        } catch (IOException | IndexOutOfBoundsException | NegativeArraySizeException e) {
            ReadFailures.report(e, ranges[current].toString(), task);
        }
        return firstOfNextRange();
    }

    @Override
    public void close() throws IOException {
        FileRecords open = records;
        records = NONE;
        open.close();
    }

    private Object firstOfNextRange() throws IOException, InterruptedException {
        while (++current < ranges.length) {
            close();
            task.checkAlive();
            try {
                records = opener.open(ranges[current]);
                Object record = records.next();
                if (record != null) {
                    meter.inputRecords++;
                    return record;
                }
            } catch (IOException | IndexOutOfBoundsException | NegativeArraySizeException e) {
                ReadFailures.report(e, ranges[current].toString(), task);
            }
        }
        close();
        return END;
    }
}
