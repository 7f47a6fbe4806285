package dev.iskra.scheduling;

import static java.util.Objects.requireNonNull;

import dev.iskra.protocol.Command;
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
    private static final String NOT_NEEDED = "No job needs the stage any more.";

    private final Outbox outbox;
    private final Chronicle chronicle;
    private final Cluster cluster;
    private final Launcher launcher;

    Jobs(Outbox outbox, Cluster cluster, Launcher launcher) {
        this.outbox = outbox;
        chronicle = new Chronicle(outbox);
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
        chronicle.jobStarted(job);
        if (stage.isFinished()) {
            end(application, List.of(job), null);
        } else {
            replan(application);
        }
    }

    void stageFinished(Stage stage) {
        stage.forgive();
        long bytes = 0;
        for (MapOutput output : stage.outputs.values()) {
            bytes += output.bytes();
        }
        if (!stage.writesShuffle) {
            end(stage.application, List.of(stage.application.jobOf(stage)), null);
            return;
        }
        if (bytes >= NOTABLE_SHUFFLE_BYTES) {
            outbox.reply(stage.application.id(), new Reply.ShuffleWritten(stage.plan.id(), bytes));
        }
        replan(stage.application);
    }

    /** Fails every job that waits for the stage. */
    void abort(Stage stage, Failure failure) {
        end(
                stage.application,
                stage.application.jobs.values().stream()
                        .filter(job -> job.unfinishedStages().contains(stage))
                        .toList(),
                failure);
    }

    void cancel(Application application, int id, String reason) {
        Job job = application.jobs.get(id);
        if (job != null) {
            end(application, List.of(job), Failure.of("Job " + id + " cancelled: " + reason));
        }
    }

    void cancelStage(Application application, int id, String reason) {
        Stage stage = application.stages.get(id);
        if (stage != null) {
            abort(stage, Failure.of("Job cancelled with its " + stage.describe() + ": " + reason));
        }
    }

    void cancelAll(Application application, String reason) {
        List<Job> all = List.copyOf(application.jobs.values());
        withdraw(application, all, "Its job was cancelled: " + reason);
        for (Job job : all) {
            announceEnd(job, Failure.of("Job " + job.id + " cancelled: " + reason));
        }
    }

    /** Derives the needed and runnable stages anew, after a job or a stage's output came or went. */
    void replan(Application application) {
        replan(application, NOT_NEEDED);
    }

    /** {@code why} is told of the stages that are dropped unfinished. */
    private void replan(Application application, String why) {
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
                cluster.killAttemptsOf(stage, why);
                stage.forgive();
            }
            if (!needed.containsKey(stage)) {
                chronicle.stageDropped(stage, why);
            }
        }
        for (Map.Entry<Stage, Job> need : needed.entrySet()) {
            chronicle.stageNeeded(need.getKey(), need.getValue());
        }
        for (Stage stage : runnable) {
            chronicle.stageRunnable(stage, requireNonNull(needed.get(stage)));
            if (stage.run == Stage.NO_RUN) {
                launcher.openRun(stage);
            }
        }
        application.needed = needed;
        application.runnable = runnable;
    }

    private void end(Application application, List<Job> ended, @Nullable Failure failure) {
        withdraw(application, ended, failure == null ? NOT_NEEDED : failure.message());
        for (Job job : ended) {
            announceEnd(job, failure);
        }
    }

    private void withdraw(Application application, List<Job> ended, String why) {
        for (Job job : ended) {
            application.jobs.remove(job.id);
            application.stages.remove(job.resultStage.plan.id());
        }
        replan(application, why);
    }

    /** The event goes first, so that a driver's status is up to date when its action returns. */
    private void announceEnd(Job job, @Nullable Failure failure) {
        chronicle.jobEnded(job, failure);
        outbox.reply(job.resultStage.application.id(), new Reply.JobEnded(job.id, failure));
    }
}
