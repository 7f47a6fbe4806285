package dev.iskra.catalogservice.history;

import dev.iskra.protocol.events.Accumulated;
import dev.iskra.protocol.events.Measures;
import dev.iskra.protocol.events.Metric;
import dev.iskra.protocol.events.TaskEnding;
import dev.iskra.protocol.events.Thrown;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One attempt at a task: a row of a {@link TaskPage}. */
public final class StoredTask implements Measures {
    private final TaskPage page;
    private final long[] row;

    StoredTask(TaskPage page, long[] row) {
        this.page = page;
        this.row = row;
    }

    public long id() {
        return row[TaskPage.ID];
    }

    public long partition() {
        return row[TaskPage.PARTITION];
    }

    public long number() {
        return row[TaskPage.NUMBER];
    }

    public String executor() {
        return page.places.get((int) row[TaskPage.PLACE]).executor();
    }

    public String host() {
        return page.places.get((int) row[TaskPage.PLACE]).host();
    }

    public boolean speculative() {
        return row[TaskPage.SPECULATIVE] != 0;
    }

    public long launched() {
        return row[TaskPage.LAUNCHED];
    }

    public long durationMillis() {
        return row[TaskPage.DURATION];
    }

    /** When it ended, or now. */
    public long until() {
        return launched() + durationMillis();
    }

    /** Its time in a slot. For one that has reported nothing yet, the time since its launch. */
    public long busyMillis() {
        long nanos = get(Metric.DESERIALIZE_NANOS) + get(Metric.RUN_NANOS);
        return nanos == 0 ? durationMillis() : Math.min(durationMillis(), nanos / 1_000_000);
    }

    /** From files, the cache and shuffles. */
    public long recordsRead() {
        return get(Metric.INPUT_RECORDS) + get(Metric.SHUFFLE_READ_RECORDS);
    }

    public long bytesRead() {
        return get(Metric.INPUT_BYTES) + get(Metric.SHUFFLE_READ_BYTES);
    }

    public @Nullable String reason() {
        return notes().reason();
    }

    public @Nullable Thrown thrown() {
        return notes().thrown();
    }

    public List<Accumulated> accumulators() {
        return notes().accumulators();
    }

    /** Null while it runs. */
    public @Nullable TaskEnding ending() {
        return row[TaskPage.ENDING] < 0 ? null : TaskPage.ENDINGS.get((int) row[TaskPage.ENDING]);
    }

    @Override
    public long get(Metric metric) {
        int column = TaskPage.METRICS + metric.column();
        return column < row.length ? row[column] : 0;
    }

    private TaskPage.Notes notes() {
        return page.notes().getOrDefault(id(), TaskPage.Notes.NONE);
    }
}
