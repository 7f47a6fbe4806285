package dev.iskra.catalogservice.history;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.iskra.protocol.Event;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A job, with what its stages and tasks have done while it ran. */
public final class JobRecord {
    public final Event.JobStarted start;
    public Event.@Nullable JobEnded end;

    /** Those of its start, and any that had to run again for it. */
    public final Set<Integer> stages = new TreeSet<>();

    public final Tally tasks = new Tally();
    public int completedIndices;
    public int skippedTasks;
    public int activeStages;
    public int completedStages;
    public int skippedStages;
    public int failedStages;

    @JsonCreator(mode = JsonCreator.Mode.PROPERTIES)
    JobRecord(Event.JobStarted start) {
        this.start = start;
    }

    @Nullable
    Long ended() {
        return end == null ? null : end.time();
    }
}
