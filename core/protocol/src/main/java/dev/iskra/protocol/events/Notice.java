package dev.iskra.protocol.events;

import dev.iskra.protocol.Event;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** An event with its position, which grows within an application and is the same when the event comes again. */
public record Notice(long offset, int index, Event event) {
    /** Leaves out the start of each task whose end is there too, since that tells all that the start does. */
    public static List<Notice> condense(List<Notice> notices) {
        Set<Long> ended = new HashSet<>();
        List<Notice> kept = new ArrayList<>(notices.size());
        for (int i = notices.size() - 1; i >= 0; i--) {
            Event event = notices.get(i).event();
            if (event instanceof Event.TaskEnded end) {
                ended.add(end.task().id());
            }
            if (!(event instanceof Event.TaskStarted start
                    && ended.contains(start.task().id()))) {
                kept.add(notices.get(i));
            }
        }
        Collections.reverse(kept);
        return kept;
    }
}
