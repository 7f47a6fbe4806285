package dev.iskra.catalogservice.history;

import static java.util.Objects.requireNonNullElseGet;

import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.Accumulated;
import dev.iskra.protocol.events.CachedBlock;
import dev.iskra.protocol.events.Metrics;
import dev.iskra.protocol.events.RddOutline;
import dev.iskra.protocol.events.Surroundings;
import dev.iskra.protocol.events.TaskAttempt;
import dev.iskra.protocol.events.TaskEnding;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Applies one application's events to its records. An event about a record that is not there is passed over. */
final class Ledger {
    final ApplicationRecord application;

    private final Retention retention;
    private final LongSupplier taskSerials;
    private final Shelf<Surroundings> environments;
    private final Shelf<ExecutorRecord> executors;
    private final Shelf<JobRecord> jobs;
    private final Shelf<StageRecord> stages;
    private final Shelf<TaskPage> tasks;
    private final Shelf<RddOutline> rdds;
    private final Shelf<BlockPage> blocks;

    Ledger(JdbcTemplate database, ApplicationRecord application, Retention retention, LongSupplier taskSerials) {
        this.application = application;
        this.retention = retention;
        this.taskSerials = taskSerials;
        environments = new Shelf<>(database, Table.ENVIRONMENTS, application.id);
        executors = new Shelf<>(database, Table.EXECUTORS, application.id);
        jobs = new Shelf<>(database, Table.JOBS, application.id);
        stages = new Shelf<>(database, Table.STAGES, application.id);
        tasks = new Shelf<>(database, Table.TASKS, application.id);
        rdds = new Shelf<>(database, Table.RDDS, application.id);
        blocks = new Shelf<>(database, Table.BLOCKS, application.id);
    }

    void apply(Event event) {
        if (event instanceof Event.TaskEnded end) {
            taskEnded(end);
        } else if (event instanceof Event.TaskStarted start) {
            taskStarted(start.task());
        } else if (event instanceof Event.StagePlanned plan) {
            stagePlanned(plan);
        } else if (event instanceof Event.StageSubmitted submission) {
            stageSubmitted(submission);
        } else if (event instanceof Event.StageEnded end) {
            stageEnded(end);
        } else if (event instanceof Event.JobStarted start) {
            jobStarted(start);
        } else if (event instanceof Event.JobEnded end) {
            jobEnded(end);
        } else if (event instanceof Event.BlocksChanged changes) {
            blocksChanged(changes);
        } else if (event instanceof Event.RddUnpersisted unpersisted) {
            rdds.delete(unpersisted.rdd());
            blocks.delete(unpersisted.rdd());
        } else if (event instanceof Event.ExecutorAdded added) {
            executorAdded(added);
        } else if (event instanceof Event.ExecutorRemoved removed) {
            executorRemoved(removed);
        } else if (event instanceof Event.ApplicationStarted start) {
            application.name = start.name();
            application.user = start.user();
            environments.put(start.environment());
        } else if (event instanceof Event.ApplicationEnded end) {
            applicationEnded(end);
        }
    }

    void save() {
        List.of(environments, executors, jobs, stages, tasks, rdds, blocks).forEach(Shelf::save);
    }

    /** A local application that was killed has left things unfinished. */
    private void applicationEnded(Event.ApplicationEnded end) {
        application.end = end;
        Map.copyOf(application.openStages).forEach((id, attempt) -> {
            StageRecord stage = stages.get(id, attempt);
            if (stage != null) {
                for (TaskAttempt task : List.copyOf(stage.running.values())) {
                    taskEnded(new Event.TaskEnded(
                            application.id,
                            Math.max(end.time(), task.launched()),
                            task,
                            TaskEnding.KILLED,
                            end.reason(),
                            null,
                            Metrics.NONE,
                            List.of()));
                }
                boolean skipped = stage.submitted == null;
                stageEnded(new Event.StageEnded(
                        application.id,
                        end.time(),
                        id,
                        attempt,
                        skipped,
                        skipped ? null : end.reason(),
                        0,
                        0,
                        Metrics.NONE,
                        List.of()));
            }
        });
        List.copyOf(application.openJobs)
                .forEach(job -> jobEnded(new Event.JobEnded(application.id, end.time(), job, end.reason(), null)));
    }

    private void executorAdded(Event.ExecutorAdded added) {
        ExecutorRecord known = executors.get(added.executor());
        if (known == null) {
            executors.put(new ExecutorRecord(added), added.executor());
        } else {
            known.added = added;
            known.removed = null;
        }
    }

    private void executorRemoved(Event.ExecutorRemoved removed) {
        ExecutorRecord executor = executors.get(removed.executor());
        if (executor != null) {
            executor.removed = removed;
            executor.removals++;
        }
    }

    private void blocksChanged(Event.BlocksChanged changes) {
        ExecutorRecord executor = executors.get(changes.executor());
        for (CachedBlock block : changes.blocks()) {
            if (executor != null && rdds.get(block.rdd()) != null) {
                int number = block.partition() / BlockPage.PARTITIONS;
                BlockPage page = requireNonNullElseGet(
                        blocks.get(block.rdd(), number), () -> blocks.put(new BlockPage(), block.rdd(), number));
                page.put(new BlockPage.Entry(changes.executor(), executor.removals, block));
            }
        }
    }

    private void jobStarted(Event.JobStarted start) {
        JobRecord job = jobs.put(new JobRecord(start), start.job());
        application.openJobs.add(start.job());
        application.lastJob = Math.max(application.lastJob, start.job());
        job.stages.addAll(start.stages());
        for (int id : start.stages()) {
            StageRecord stage = openStage(id);
            if (stage != null) {
                join(job, stage, true);
            }
        }
    }

    private void jobEnded(Event.JobEnded end) {
        application.openJobs.remove(end.job());
        JobRecord job = jobs.get(end.job());
        if (job == null) {
            return;
        }
        job.end = end;
        job.tasks.active = 0;
        job.activeStages = 0;
        for (int id : job.stages) {
            StageRecord shared = openStage(id);
            if (shared != null) {
                shared.waiting.remove(end.job());
            }
        }
    }

    private void stagePlanned(Event.StagePlanned plan) {
        stages.put(new StageRecord(plan), plan.stage(), plan.attempt());
        application.openStages.put(plan.stage(), plan.attempt());
        application.lastStage = Math.max(application.lastStage, plan.stage());
        plan.rdds().stream().filter(rdd -> rdd.storage() != null).forEach(rdd -> rdds.put(rdd, rdd.id()));
    }

    private void stageSubmitted(Event.StageSubmitted submission) {
        StageRecord stage = stages.get(submission.stage(), submission.attempt());
        JobRecord first = jobs.get(submission.job());
        if (stage == null) {
            return;
        }
        if (first != null) {
            stage.description = first.start.description();
            stage.pool = first.start.pool();
            join(first, stage, false);
        }
        stage.submitted = submission.time();
        forJobsOf(stage, job -> job.activeStages++);
    }

    private void stageEnded(Event.StageEnded end) {
        application.openStages.remove(end.stage());
        StageRecord stage = stages.get(end.stage(), end.attempt());
        if (stage == null) {
            return;
        }
        forJobsOf(stage, job -> {
            job.activeStages -= end.skipped() ? 0 : 1;
            job.skippedStages += end.skipped() ? 1 : 0;
            job.skippedTasks += end.skipped() ? stage.plan.tasks() : 0;
            job.completedStages += !end.skipped() && end.failure() == null ? 1 : 0;
            job.failedStages += end.failure() != null ? 1 : 0;
        });
        stage.end = end;
        stage.completed = new byte[0];
        stage.waiting.clear();
    }

    private void taskStarted(TaskAttempt task) {
        StageRecord stage = stageOf(task);
        if (stage != null) {
            stage.running.put(task.id(), task);
            forTalliesOf(stage, task, tally -> tally.active++);
        }
    }

    private void taskEnded(Event.TaskEnded end) {
        TaskAttempt task = end.task();
        StageRecord stage = stageOf(task);
        if (stage == null) {
            return;
        }
        store(end, stage.tasks.succeeded + stage.tasks.failed + stage.tasks.killed);
        boolean wasActive = stage.running.remove(task.id()) != null;
        forTalliesOf(stage, task, tally -> tally.add(end, wasActive));
        if (end.ending() == TaskEnding.SUCCEEDED && stage.complete(task.partition())) {
            forJobsOf(stage, job -> job.completedIndices += stage.waiting.getOrDefault(job.start.job(), false) ? 1 : 0);
        }
        for (Accumulated added : end.accumulators()) {
            if (added.total() != null
                    && (stage.accumulators.size() < Accumulated.MAX_LISTED
                            || stage.accumulators.containsKey(added.id()))) {
                stage.accumulators.put(added.id(), added);
            }
        }
    }

    /** {@code earlier} is the number of the stage's tasks that have ended before this. */
    private void store(Event.TaskEnded end, int earlier) {
        TaskAttempt task = end.task();
        int number = earlier / TaskPage.TASKS;
        boolean starts = earlier % TaskPage.TASKS == 0;
        TaskPage page = starts ? null : tasks.get(task.stage(), task.stageAttempt(), number);
        page = page != null ? page : tasks.put(new TaskPage(), task.stage(), task.stageAttempt(), number);
        page.add(end);
        page.serial = taskSerials.getAsLong();
        int surplus = number - 2 - (retention.tasksPerStage() - 1) / TaskPage.TASKS;
        if (starts && surplus >= 0) {
            tasks.delete(task.stage(), task.stageAttempt(), surplus);
        }
    }

    /** {@code planned} is false for a stage that runs again, to make up for lost output. */
    private static void join(JobRecord job, StageRecord stage, boolean planned) {
        if (stage.waiting.putIfAbsent(job.start.job(), planned) == null) {
            stage.jobs.add(job.start.job());
            job.stages.add(stage.plan.stage());
            job.activeStages += stage.submitted != null ? 1 : 0;
            job.tasks.active += stage.running.size();
        }
    }

    private @Nullable StageRecord openStage(int id) {
        Integer attempt = application.openStages.get(id);
        return attempt == null ? null : stages.get(id, attempt);
    }

    private @Nullable StageRecord stageOf(TaskAttempt task) {
        StageRecord stage = stages.get(task.stage(), task.stageAttempt());
        if (stage != null && (stage.firstLaunch == null || task.launched() < stage.firstLaunch)) {
            stage.firstLaunch = task.launched();
        }
        return stage;
    }

    private void forJobsOf(StageRecord stage, Consumer<JobRecord> change) {
        for (int id : stage.waiting.keySet()) {
            JobRecord job = jobs.get(id);
            if (job != null) {
                change.accept(job);
            }
        }
    }

    private void forTalliesOf(StageRecord stage, TaskAttempt task, Consumer<Tally> change) {
        change.accept(stage.tasks);
        change.accept(stage.byExecutor.computeIfAbsent(task.executor(), unused -> new Tally()));
        forJobsOf(stage, job -> change.accept(job.tasks));
        ExecutorRecord executor = executors.get(task.executor());
        if (executor != null) {
            change.accept(executor.tasks);
        }
    }
}
