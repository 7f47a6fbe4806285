package dev.iskra.protocol;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What listeners learn. An event may be delivered twice. Times are milliseconds since the epoch. */
public sealed interface Event {
    int VERSION = 1;

    String application();

    long time();

    record ApplicationStarted(String application, long time, String name, String user) implements Event {}

    record ApplicationEnded(String application, long time, String reason) implements Event {}

    /** {@code stages} and {@code tasks} leave out what earlier jobs have computed. */
    record JobStarted(String application, long time, int job, String name, List<Integer> stages, int tasks)
            implements Event {}

    /** {@code completedTasks} counts by executor id. */
    record JobEnded(
            String application,
            long time,
            int job,
            @Nullable String failure,
            Map<String, Integer> completedTasks,
            int failedTasks)
            implements Event {}
}
