package dev.iskra.driver;

import dev.iskra.protocol.Command;
import dev.iskra.protocol.events.JobProperties;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.spark.SparkException;
import org.jspecify.annotations.Nullable;

/** The jobs that are running, and the ways to pick some and cancel them. Errands are spared: they may be commits. */
public final class Cancellations {
    private static final int REMEMBERED_GROUPS = 1000;

    private final Consumer<List<Command>> scheduler;

    /** The local properties of each. */
    private final Map<Integer, Map<String, String>> running = new ConcurrentHashMap<>();

    /** The groups whose future jobs are cancelled too, oldest first, with the reasons. */
    private final Map<String, String> closedGroups = new LinkedHashMap<>();

    Cancellations(Consumer<List<Command>> scheduler) {
        this.scheduler = scheduler;
    }

    public void job(int job, @Nullable String reason) {
        if (job >= 0) {
            scheduler.accept(List.of(new Command.CancelJob(job, reason != null ? reason : "by the application")));
        }
    }

    public void stage(int stage, @Nullable String reason) {
        scheduler.accept(List.of(new Command.CancelStage(stage, reason != null ? reason : "by the application")));
    }

    public void group(String group, @Nullable String reason, boolean futureJobsToo) {
        String why = reason != null ? reason : "part of cancelled job group " + group;
        if (futureJobsToo) {
            close(group, why);
        }
        cancel(properties -> group.equals(properties.get(JobProperties.GROUP)), why);
    }

    public void tag(String tag, @Nullable String reason) {
        JobLabels.check(tag);
        cancel(
                properties ->
                        JobProperties.tagsIn(properties.get(JobProperties.TAGS)).contains(tag),
                reason != null ? reason : "part of cancelled job tag " + tag);
    }

    public void all(String reason) {
        cancel(properties -> true, reason);
    }

    /** Sends the commands that start a job. No cancellation that begins after this has can miss it. */
    synchronized void start(Command.SubmitJob job, List<Command> commands) throws SparkException {
        String closed = closedGroups.get(job.properties().get(JobProperties.GROUP));
        if (closed != null) {
            throw new SparkException("Job " + job.job() + " cancelled: " + closed);
        }
        if (job.job() >= 0) {
            running.put(job.job(), job.properties());
        }
        scheduler.accept(commands);
    }

    void ended(int job) {
        running.remove(job);
    }

    private synchronized void close(String group, String reason) {
        closedGroups.put(group, reason);
        if (closedGroups.size() > REMEMBERED_GROUPS) {
            closedGroups.remove(closedGroups.keySet().iterator().next());
        }
    }

    private synchronized void cancel(Predicate<Map<String, String>> picked, String reason) {
        List<Command> commands = new ArrayList<>();
        running.forEach((job, properties) -> {
            if (picked.test(properties)) {
                commands.add(new Command.CancelJob(job, reason));
            }
        });
        scheduler.accept(commands);
    }
}
