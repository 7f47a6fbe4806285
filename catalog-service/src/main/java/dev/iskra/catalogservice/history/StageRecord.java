package dev.iskra.catalogservice.history;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.Pool;
import dev.iskra.protocol.events.Accumulated;
import dev.iskra.protocol.events.TaskAttempt;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One attempt at a stage. */
public final class StageRecord {
    public final Event.StagePlanned plan;
    public @Nullable Long submitted;
    public @Nullable Long firstLaunch;
    public Event.@Nullable StageEnded end;

    // Of the job for which it was submitted.
    public @Nullable String description;
    public String pool = Pool.DEFAULT;

    public final Set<Integer> jobs = new TreeSet<>();
    public final Tally tasks = new Tally();
    public final Map<String, Tally> byExecutor = new TreeMap<>();

    /** By id, the last update of each that has a total. */
    public final Map<Long, Accumulated> accumulators = new TreeMap<>();

    public int completedIndices;

    /** Those of its jobs that have not ended, each with whether the job's {@code tasks} include this attempt's. */
    final Map<Integer, Boolean> waiting = new TreeMap<>();

    final Map<Long, TaskAttempt> running = new TreeMap<>();

    /** A bit for each partition that has succeeded, until the stage ends. */
    byte[] completed = new byte[0];

    @JsonCreator(mode = JsonCreator.Mode.PROPERTIES)
    StageRecord(Event.StagePlanned plan) {
        this.plan = plan;
    }

    /** From its submission to its end, or to {@code now} while it runs. */
    public long wallMillis(long now) {
        return submitted == null ? 0 : Math.max(0, (end == null ? now : end.time()) - submitted);
    }

    @Nullable
    Long ended() {
        return end == null ? null : end.time();
    }

    /** Returns false if the partition has succeeded before. */
    boolean complete(int partition) {
        int at = partition / Byte.SIZE;
        int bit = 1 << (partition % Byte.SIZE);
        if (at >= completed.length) {
            completed = Arrays.copyOf(completed, at + 1 + at / 4);
        }
        boolean first = (completed[at] & bit) == 0;
        completed[at] = (byte) (completed[at] | bit);
        completedIndices += first ? 1 : 0;
        return first;
    }
}
