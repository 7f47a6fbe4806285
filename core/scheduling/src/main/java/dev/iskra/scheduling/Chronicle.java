package dev.iskra.scheduling;

import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.Failure;
import dev.iskra.protocol.Input;
import dev.iskra.protocol.Outcome;
import dev.iskra.protocol.Pool;
import dev.iskra.protocol.Reply;
import dev.iskra.protocol.StagePlan;
import dev.iskra.protocol.events.Accumulated;
import dev.iskra.protocol.events.JobProperties;
import dev.iskra.protocol.events.Metrics;
import dev.iskra.protocol.events.Surroundings;
import dev.iskra.protocol.events.TaskAttempt;
import dev.iskra.protocol.events.TaskEnding;
import dev.iskra.protocol.events.Thrown;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Tells listeners what happens. Iskra's own jobs, and their stages and tasks, are left out. */
final class Chronicle {
    // With the clipped texts, these keep each event within a record.
    private static final int MAX_LISTED_IDS = 20_000;
    private static final int MAX_TOTALS = 1_000;

    private final Outbox outbox;

    Chronicle(Outbox outbox) {
        this.outbox = outbox;
    }

    void applicationStarted(Application application, Surroundings surroundings) {
        ApplicationSpec spec = application.spec;
        publish(
                application,
                new Event.ApplicationStarted(
                        spec.id(),
                        outbox.time(),
                        application.wording.name(spec.name()),
                        application.wording.name(spec.user()),
                        surroundings));
    }

    void applicationEnded(Application application, String reason) {
        publish(
                application,
                new Event.ApplicationEnded(application.id(), outbox.time(), application.wording.message(reason)));
    }

    void executorAdded(Application application, Executor executor) {
        publish(
                application,
                new Event.ExecutorAdded(
                        application.id(),
                        outbox.time(),
                        executor.id,
                        executor.host(),
                        executor.slots,
                        executor.memory()));
    }

    void executorRemoved(Application application, Executor executor, String reason) {
        publish(application, new Event.ExecutorRemoved(application.id(), outbox.time(), executor.id, reason));
    }

    void blocksChanged(Application application, Input.BlocksChanged report) {
        publish(
                application,
                new Event.BlocksChanged(application.id(), outbox.time(), report.executor(), report.blocks()));
    }

    void unpersisted(Application application, int rdd) {
        publish(application, new Event.RddUnpersisted(application.id(), outbox.time(), rdd));
    }

    void jobStarted(Job job) {
        if (job.isInternal()) {
            return;
        }
        Application application = job.resultStage.application;
        List<Integer> stages = new ArrayList<>();
        int tasks = 0;
        for (Stage stage : job.resultStage.isFinished() ? List.<Stage>of() : job.unfinishedStages()) {
            stageNeeded(stage, job);
            tasks += stage.unfinished.cardinality();
            if (stages.size() < MAX_LISTED_IDS) {
                stages.add(stage.plan.id());
            }
        }
        Wording wording = application.wording;
        String group = job.properties.get(JobProperties.GROUP);
        String description = job.properties.get(JobProperties.DESCRIPTION);
        String tags = job.properties.get(JobProperties.TAGS);
        publish(
                application,
                new Event.JobStarted(
                        application.id(),
                        outbox.time(),
                        job.id,
                        wording.name(job.resultStage.plan.name()),
                        stages,
                        tasks,
                        wording.anyMessage(group),
                        wording.anyMessage(description),
                        tags == null ? List.of() : List.copyOf(JobProperties.tagsIn(wording.message(tags))),
                        wording.name(job.properties.getOrDefault(Pool.OF_JOB, Pool.DEFAULT))));
    }

    void jobEnded(Job job, @Nullable Failure failure) {
        Application application = job.resultStage.application;
        if (!job.isInternal()) {
            publish(
                    application,
                    new Event.JobEnded(
                            application.id(),
                            outbox.time(),
                            job.id,
                            failure == null ? null : application.wording.message(failure.message()),
                            failure == null ? null : application.wording.thrown(failure.thrown())));
        }
    }

    /** Tells only the first time in an attempt, as {@link #stageRunnable} does. */
    void stageNeeded(Stage stage, Job job) {
        StageStory story = stage.story;
        if (!story.planned && (stage.writesShuffle || !job.isInternal())) {
            story.planned = true;
            StagePlan plan = stage.plan;
            publish(
                    stage.application,
                    new Event.StagePlanned(
                            stage.application.id(),
                            outbox.time(),
                            plan.id(),
                            ++story.attempt,
                            stage.application.wording.name(plan.name()),
                            stage.unfinished.cardinality(),
                            stage.writesShuffle,
                            Arrays.copyOf(plan.parents(), Math.min(plan.parents().length, MAX_LISTED_IDS)),
                            stage.application.wording.rdds(plan.rdds())));
        }
    }

    void stageRunnable(Stage stage, Job job) {
        if (stage.story.planned && !stage.story.submitted) {
            stage.story.submitted = true;
            publish(
                    stage.application,
                    new Event.StageSubmitted(
                            stage.application.id(), outbox.time(), stage.plan.id(), stage.story.attempt, job.id));
        }
    }

    /** No job needs the stage any more. {@code why} counts if it is under way. */
    void stageDropped(Stage stage, String why) {
        StageStory story = stage.story;
        if (story.planned) {
            publish(
                    stage.application,
                    new Event.StageEnded(
                            stage.application.id(),
                            outbox.time(),
                            stage.plan.id(),
                            story.attempt,
                            !story.submitted,
                            story.submitted && !stage.isFinished() ? stage.application.wording.message(why) : null,
                            story.completedTasks,
                            story.failedTasks,
                            story.metrics,
                            List.copyOf(story.accumulators.values())));
            story.endAttempt();
        }
    }

    /** Null for a task that listeners do not see. */
    @Nullable
    TaskAttempt taskStarted(long id, Stage stage, int partition, int failures, Executor executor) {
        if (!stage.story.planned) {
            return null;
        }
        TaskAttempt task = new TaskAttempt(
                id,
                stage.plan.id(),
                stage.story.attempt,
                partition,
                failures,
                executor.id,
                executor.host(),
                stage.speculated.contains(partition),
                outbox.time());
        publish(stage.application, new Event.TaskStarted(stage.application.id(), outbox.time(), task));
        return task;
    }

    /** Call it before the report's accumulator updates are marked as counted. */
    void taskEnded(Attempt attempt, Input.TaskEnded report) {
        Outcome outcome = report.outcome();
        Metrics metrics = report.metrics();
        if (outcome instanceof Outcome.Failed failed) {
            taskEnded(
                    attempt,
                    TaskEnding.FAILED,
                    failed.failure().message(),
                    failed.failure().thrown(),
                    metrics,
                    List.of());
        } else if (outcome instanceof Outcome.BlocksUnavailable unavailable) {
            taskEnded(attempt, TaskEnding.BLOCKS_UNAVAILABLE, unavailable.problem(), null, metrics, List.of());
        } else if (outcome instanceof Outcome.Crowded) {
            taskEnded(
                    attempt,
                    TaskEnding.KILLED,
                    "Memory ran out beside other applications' tasks, so it runs again alone.",
                    null,
                    metrics,
                    List.of());
        } else if (outcome instanceof Outcome.Killed) {
            taskEnded(attempt, TaskEnding.KILLED, "Its executor stopped it.", null, metrics, List.of());
        } else {
            boolean counts =
                    !report.accumulated().isEmpty() && !attempt.stage().counted.get(attempt.partition());
            taskEnded(
                    attempt,
                    TaskEnding.SUCCEEDED,
                    null,
                    null,
                    metrics,
                    counts ? addUp(attempt.stage(), report.accumulated()) : List.of());
        }
    }

    /** For an attempt with no report. */
    void taskEnded(Attempt attempt, TaskEnding ending, String reason) {
        taskEnded(attempt, ending, reason, null, Metrics.NONE, List.of());
    }

    static Reply.Progress progressOf(Application application) {
        List<Reply.Progress.OfStage> stages = new ArrayList<>();
        Map<String, Integer> running = new TreeMap<>();
        for (Stage stage : application.needed.keySet()) {
            if (stage.story.submitted && stages.size() < MAX_LISTED_IDS) {
                stages.add(new Reply.Progress.OfStage(
                        stage.plan.id(),
                        stage.story.attempt,
                        stage.attempts.size(),
                        stage.story.completedTasks,
                        stage.story.failedTasks));
                for (Attempt attempt : stage.attempts.values()) {
                    running.merge(attempt.executor().id, 1, Integer::sum);
                }
            }
        }
        return new Reply.Progress(stages, running);
    }

    private void taskEnded(
            Attempt attempt,
            TaskEnding ending,
            @Nullable String reason,
            @Nullable Thrown thrown,
            Metrics metrics,
            List<Accumulated> accumulated) {
        TaskAttempt task = attempt.told();
        if (task == null) {
            return;
        }
        Stage stage = attempt.stage();
        stage.story.completedTasks += ending == TaskEnding.SUCCEEDED ? 1 : 0;
        stage.story.failedTasks += ending.isFailure() ? 1 : 0;
        stage.story.metrics = stage.story.metrics.plus(metrics);
        // Times come from the clocks of several machines.
        publish(
                stage.application,
                new Event.TaskEnded(
                        stage.application.id(),
                        Math.max(outbox.time(), task.launched()),
                        task,
                        ending,
                        stage.application.wording.anyMessage(reason),
                        stage.application.wording.thrown(thrown),
                        metrics,
                        accumulated));
    }

    private static List<Accumulated> addUp(Stage stage, List<Accumulated> updates) {
        Map<Long, String> totals = stage.application.accumulatorTotals;
        Map<Long, Accumulated> ofStage = stage.story.accumulators;
        List<Accumulated> added = new ArrayList<>(updates.size());
        for (Accumulated update : updates) {
            Accumulated summed = stage.application.wording.update(update).after(totals.remove(update.id()));
            added.add(summed);
            if (summed.total() != null) {
                totals.put(update.id(), summed.total());
                if (ofStage.size() < Accumulated.MAX_LISTED || ofStage.containsKey(update.id())) {
                    ofStage.put(update.id(), summed);
                }
            }
        }
        while (totals.size() > MAX_TOTALS) {
            totals.remove(totals.keySet().iterator().next());
        }
        return added;
    }

    private void publish(Application application, Event event) {
        outbox.publish(event);
        if (application.hearsOfTasks || !(event instanceof Event.OfTask)) {
            outbox.reply(application.id(), new Reply.Told(event));
        }
    }
}
