package dev.iskra.catalogservice;

import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.Accumulated;
import dev.iskra.protocol.events.CachedBlock;
import dev.iskra.protocol.events.Metric;
import dev.iskra.protocol.events.Metrics;
import dev.iskra.protocol.events.Notice;
import dev.iskra.protocol.events.RddOutline;
import dev.iskra.protocol.events.Surroundings;
import dev.iskra.protocol.events.TaskAttempt;
import dev.iskra.protocol.events.TaskEnding;
import dev.iskra.protocol.events.Thrown;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One application's events, as a scheduler would tell them. Each is a millisecond after the last. */
final class Story {
    static final long NOON = Instant.parse("2026-03-01T12:00:00Z").toEpochMilli();

    final List<Notice> notices = new ArrayList<>();
    private final String id;
    private long time;
    private long tasks;

    Story(String id) {
        this(id, NOON, "Words");
    }

    Story(String id, long start, String name) {
        this.id = id;
        time = start;
        add(new Event.ApplicationStarted(
                id,
                time,
                name,
                "ada",
                new Surroundings(Map.of("Java Version", "17"), Map.of("spark.master", "m"), Map.of(), Map.of())));
        executor("e1");
        executor("e2");
    }

    /** A job of two stages that succeeds, one that fails, and one that runs. */
    static Story usual(String id) {
        Story story = new Story(id);
        story.plan(0, 2).plan(1, 1).job(0, 3, 1, 0).submit(0, 0);
        story.end(story.start(0, 0, "e1"), TaskEnding.SUCCEEDED, 10)
                .end(story.start(0, 1, "e2"), TaskEnding.FAILED, 0)
                .end(story.task(0, 1, "e1"), TaskEnding.SUCCEEDED, 30);
        story.cache("e1", 0, 100)
                .cache("e2", 1, 200)
                .endStage(0, false, null)
                .submit(1, 0)
                .end(story.task(1, 0, "e2"), TaskEnding.SUCCEEDED, 5)
                .endStage(1, false, null)
                .endJob(0, null);
        story.plan(2, 1)
                .plan(3, 4)
                .job(1, 5, 3, 2)
                .submit(2, 1)
                .end(story.start(2, 0, "e1"), TaskEnding.KILLED, 0)
                .endStage(2, false, "boom")
                .endStage(3, true, null)
                .endJob(1, "boom");
        story.plan(4, 2).job(2, 2, 4).submit(4, 2).start(4, 0, "e2");
        return story;
    }

    /** The usual one, with every kind of event. */
    static Story whole(String id) {
        return usual(id).unpersist().plan(5, 1).cache("e2", 1, 200).lose("e1").stop();
    }

    Story executor(String executor) {
        return add(new Event.ExecutorAdded(id, time, executor, "host:1", 2, 1000));
    }

    Story lose(String executor) {
        return add(new Event.ExecutorRemoved(id, time, executor, "Lost."));
    }

    Story plan(int stage, int taskCount) {
        RddOutline rdd = new RddOutline(
                7,
                "lines",
                "textFile at A.java:3",
                2,
                new int[] {6},
                new RddOutline.Storage(false, true, false, true, 1));
        return add(new Event.StagePlanned(
                id, time, stage, 0, "stage " + stage, taskCount, false, new int[0], List.of(rdd)));
    }

    Story job(int job, int taskCount, Integer... stages) {
        return add(new Event.JobStarted(
                id, time, job, "count", List.of(stages), taskCount, "group", "described", List.of("tag"), "default"));
    }

    Story submit(int stage, int job) {
        return add(new Event.StageSubmitted(id, time, stage, 0, job));
    }

    TaskAttempt task(int stage, int partition, String executor) {
        return new TaskAttempt(++tasks, stage, 0, partition, 0, executor, "host:1", false, time);
    }

    TaskAttempt start(int stage, int partition, String executor) {
        TaskAttempt task = task(stage, partition, executor);
        add(new Event.TaskStarted(id, time, task));
        return task;
    }

    /** It reads as many records as it runs milliseconds. */
    Story end(TaskAttempt task, TaskEnding ending, long millis) {
        Metrics metrics = Metrics.of(metric ->
                metric == Metric.RUN_NANOS ? millis * 1_000_000 : metric == Metric.INPUT_RECORDS ? millis : 0);
        Thrown thrown = ending == TaskEnding.FAILED
                ? new Thrown("Bad", "row", "Bad: row", "A.f(A.java:9)", "Bad: row at A.f")
                : null;
        List<Accumulated> added =
                millis == 30 ? List.of(new Accumulated(1, "rows", Accumulated.Kind.LONG, "3", "4")) : List.of();
        return add(new Event.TaskEnded(
                id,
                task.launched() + millis + 2,
                task,
                ending,
                ending == TaskEnding.SUCCEEDED ? null : "why",
                thrown,
                metrics,
                added));
    }

    Story cache(String executor, int partition, long bytes) {
        return add(new Event.BlocksChanged(id, time, executor, List.of(new CachedBlock(7, partition, bytes, 0))));
    }

    Story unpersist() {
        return add(new Event.RddUnpersisted(id, time, 7));
    }

    Story endStage(int stage, boolean skipped, String failure) {
        return add(new Event.StageEnded(id, time, stage, 0, skipped, failure, 0, 0, Metrics.NONE, List.of()));
    }

    Story endJob(int job, String failure) {
        return add(new Event.JobEnded(id, time, job, failure, null));
    }

    Story stop() {
        return add(new Event.ApplicationEnded(id, time, "Stopped."));
    }

    private Story add(Event event) {
        notices.add(new Notice(time / 3, (int) (time % 3), event));
        time++;
        return this;
    }
}
