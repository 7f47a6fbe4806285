package dev.iskra.scheduling;

import dev.iskra.protocol.Command;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.Failure;
import dev.iskra.protocol.MapOutput;
import dev.iskra.protocol.Reply;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Starts and ends jobs, and works out which stages they need next. */
final class Jobs {
    private static final long NOTABLE_SHUFFLE_BYTES = 1 << 20;

    private final Outbox outbox;
    private final Cluster cluster;
    private final Launcher launcher;

    Jobs(Outbox outbox, Cluster cluster, Launcher launcher) {
        this.outbox = outbox;
        this.cluster = cluster;
        this.launcher = launcher;
    }

    void submit(Application application, Command.SubmitJob command) {
        if (application.jobs.containsKey(command.job())) {
            throw new IllegalArgumentException("Job " + command.job() + " is running already");
        }
        Stage stage = new Stage(application, command.stage(), false, command.from(), command.to());
        application.add(stage);
        Job job = new Job(command.job(), stage, command.properties(), command.rehearsal());
        application.jobs.put(job.id, job);
        if (!job.isInternal()) {
            List<Integer> stages = new ArrayList<>();
            int tasks = 0;
            for (Stage unfinished : job.unfinishedStages()) {
                stages.add(unfinished.plan.id());
                tasks += unfinished.unfinished.cardinality();
            }
            outbox.publish(
                    new Event.JobStarted(application.id(), outbox.time(), job.id, stage.plan.name(), stages, tasks));
        }
        if (stage.isFinished()) {
            end(job, null);
        }
        replan(application);
    }

    void stageFinished(Stage stage) {
        stage.forgive();
        long bytes = 0;
        for (MapOutput output : stage.outputs.values()) {
            bytes += output.bytes();
        }
        if (!stage.writesShuffle) {
            end(stage.application.jobOf(stage), null);
        } else if (bytes >= NOTABLE_SHUFFLE_BYTES) {
            outbox.reply(stage.application.id(), new Reply.ShuffleWritten(stage.plan.id(), bytes));
        }
        replan(stage.application);
    }

    /** Fails every job that waits for the stage. */
    void abort(Stage stage, Failure failure) {
        for (Job job : List.copyOf(stage.application.jobs.values())) {
            if (job.unfinishedStages().contains(stage)) {
                end(job, failure);
            }
        }
        replan(stage.application);
    }

    void cancel(Application application, int id, String reason) {
        Job job = application.jobs.get(id);
        if (job != null) {
            end(job, Failure.of("Job " + id + " cancelled: " + reason));
            replan(application);
        }
    }

    void cancelStage(Application application, int id, String reason) {
        Stage stage = application.stages.get(id);
        if (stage != null) {
            abort(stage, Failure.of("Job cancelled with its " + stage.describe() + ": " + reason));
        }
    }

    void cancelAll(Application application, String reason) {
        for (Job job : List.copyOf(application.jobs.values())) {
            end(job, Failure.of("Job " + job.id + " cancelled: " + reason));
        }
        replan(application);
    }

    /** Derives the needed and runnable stages anew, after a job or a stage's output came or went. */
    void replan(Application application) {
        Map<Stage, Job> needed = new LinkedHashMap<>();
        List<Stage> runnable = new ArrayList<>();
        for (Job job : application.jobs.values()) {
            for (Stage stage : job.unfinishedStages()) {
                if (needed.putIfAbsent(stage, job) == null && stage.hasItsInputs()) {
                    runnable.add(stage);
                }
            }
        }
        Set<Stage> stillRunnable = new HashSet<>(runnable);
        for (Stage stage : application.needed.keySet()) {
            if (stage.run != Stage.NO_RUN && !stillRunnable.contains(stage)) {
                launcher.closeRun(stage);
            }
            if (!needed.containsKey(stage) && !stage.isFinished()) {
                cluster.killAttemptsOf(stage);
                stage.forgive();
            }
        }
        for (Stage stage : runnable) {
            if (stage.run == Stage.NO_RUN) {
                launcher.openRun(stage);
            }
        }
        application.needed = needed;
        application.runnable = runnable;
    }

    private void end(Job job, @Nullable Failure failure) {
        Application application = job.resultStage.application;
        application.jobs.remove(job.id);
        application.stages.remove(job.resultStage.plan.id());
        outbox.reply(application.id(), new Reply.JobEnded(job.id, failure));
        if (!job.isInternal()) {
            String message = failure == null ? null : failure.message();
            outbox.publish(new Event.JobEnded(
                    application.id(), outbox.time(), job.id, message, job.completedTasks, job.failedTasks));
        }
    }
}
