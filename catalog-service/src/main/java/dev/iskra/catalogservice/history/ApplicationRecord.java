package dev.iskra.catalogservice.history;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.Notice;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** An application, and how far its events have been applied. */
public final class ApplicationRecord {
    public final String id;
    public final long started;
    public String name = "";
    public String user = "";
    public long updated;
    public Event.@Nullable ApplicationEnded end;

    final Set<Integer> openJobs = new TreeSet<>();

    /** By stage, the attempt that has not ended. */
    final Map<Integer, Integer> openStages = new TreeMap<>();

    int lastJob;
    int lastStage;
    private long offset = -1;
    private int index;

    @JsonCreator
    ApplicationRecord(String id, long started) {
        this.id = id;
        this.started = started;
    }

    /** Returns false for an event that has been applied before. */
    boolean advanceTo(Notice notice) {
        if (notice.offset() < offset || (notice.offset() == offset && notice.index() <= index)) {
            return false;
        }
        offset = notice.offset();
        index = notice.index();
        updated = Math.max(updated, notice.event().time());
        return true;
    }
}
