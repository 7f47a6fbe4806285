package dev.iskra.catalogservice.history;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.iskra.protocol.Event;
import org.jspecify.annotations.Nullable;

/** An executor, with one application's tasks on it. */
public final class ExecutorRecord {
    public Event.ExecutorAdded added;
    public Event.@Nullable ExecutorRemoved removed;
    public final Tally tasks = new Tally();

    /** How often it has been removed. What it cached before that is gone. */
    int removals;

    @JsonCreator(mode = JsonCreator.Mode.PROPERTIES)
    ExecutorRecord(Event.ExecutorAdded added) {
        this.added = added;
    }
}
