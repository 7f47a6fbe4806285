package dev.iskra.catalogservice.history;

import com.fasterxml.jackson.annotation.JsonGetter;
import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.Accumulated;
import dev.iskra.protocol.events.Metrics;
import dev.iskra.protocol.events.TaskAttempt;
import dev.iskra.protocol.events.TaskEnding;
import dev.iskra.protocol.events.Thrown;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Some of a stage's tasks, in the order of their ends. They are rows of numbers, so that 100,000 are read in a moment. */
final class TaskPage {
    static final int TASKS = 256;

    // A row's columns. The metrics follow in their order.
    static final int ID = 0;
    static final int PARTITION = 1;
    static final int NUMBER = 2;
    static final int PLACE = 3;
    static final int SPECULATIVE = 4;
    static final int LAUNCHED = 5;
    static final int DURATION = 6;
    static final int ENDING = 7;
    static final int METRICS = 8;

    /** Stored as their places here, so the order stays. A task that runs has none. */
    static final List<TaskEnding> ENDINGS = List.of(
            TaskEnding.SUCCEEDED,
            TaskEnding.FAILED,
            TaskEnding.BLOCKS_UNAVAILABLE,
            TaskEnding.EXECUTOR_LOST,
            TaskEnding.KILLED);

    long serial;
    final List<Place> places = new ArrayList<>();
    final List<long[]> rows = new ArrayList<>();

    /** The notes as they were stored. They are most of a page's text, and are read for few tasks. */
    private byte[] packedNotes = new byte[0];

    @JsonIgnore
    private @Nullable Notebook notebook;

    /** By task id, for those that have any. */
    private record Notebook(Map<Long, Notes> byTask) {}

    record Place(String executor, String host) {}

    record Notes(@Nullable String reason, @Nullable Thrown thrown, List<Accumulated> accumulators) {
        static final Notes NONE = new Notes(null, null, List.of());
    }

    void add(Event.TaskEnded end) {
        add(end.task(), end.time(), ENDINGS.indexOf(end.ending()), end.metrics().values());
        if (end.reason() != null || !end.accumulators().isEmpty()) {
            notes().put(end.task().id(), new Notes(end.reason(), end.thrown(), end.accumulators()));
        }
    }

    Map<Long, Notes> notes() {
        if (notebook == null) {
            notebook = packedNotes.length == 0
                    ? new Notebook(new HashMap<>())
                    : Bodies.unpack(packedNotes, Notebook.class);
        }
        return notebook.byTask();
    }

    @JsonGetter
    byte[] packedNotes() {
        return notebook == null ? packedNotes : Bodies.pack(notebook);
    }

    void addRunning(TaskAttempt task, long now) {
        add(task, Math.max(now, task.launched()), -1, Metrics.NONE.values());
    }

    private void add(TaskAttempt task, long until, int ending, long[] metrics) {
        Place place = new Place(task.executor(), task.host());
        if (!places.contains(place)) {
            places.add(place);
        }
        long[] head = {
            task.id(),
            task.partition(),
            task.number(),
            places.indexOf(place),
            task.speculative() ? 1 : 0,
            task.launched(),
            until - task.launched(),
            ending
        };
        int measured = metrics.length;
        while (measured > 0 && metrics[measured - 1] == 0) {
            measured--;
        }
        long[] row = Arrays.copyOf(head, METRICS + measured);
        System.arraycopy(metrics, 0, row, METRICS, measured);
        rows.add(row);
    }
}
