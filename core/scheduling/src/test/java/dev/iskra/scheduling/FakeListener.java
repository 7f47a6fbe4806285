package dev.iskra.scheduling;

import static dev.iskra.scheduling.Simulation.require;

import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.TaskAttempt;
import dev.iskra.protocol.events.TaskEnding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks that one application's events make a story: each thing starts once, ends once, and within what holds it. */
final class FakeListener {
    private final Set<String> executors = new HashSet<>();
    private final Map<Integer, List<Integer>> jobs = new HashMap<>();
    private final Map<Integer, Integer> lastAttempts = new HashMap<>();
    private final Set<Integer> planned = new HashSet<>();

    /** By stage that is under way, how its tasks have ended. */
    private final Map<Integer, List<TaskEnding>> submitted = new HashMap<>();

    private final Set<TaskAttempt> tasks = new HashSet<>();

    void hear(Event event) {
        if (event instanceof Event.ExecutorAdded added) {
            require(executors.add(added.executor()), "an executor is added once", event);
        } else if (event instanceof Event.ExecutorRemoved removed) {
            require(
                    executors.remove(removed.executor())
                            && tasks.stream().noneMatch(task -> task.executor().equals(removed.executor())),
                    "an executor's tasks end before it goes",
                    event);
        } else if (event instanceof Event.JobStarted job) {
            require(
                    planned.containsAll(job.stages()) && jobs.put(job.job(), job.stages()) == null,
                    "a job's stages are planned",
                    event);
        } else if (event instanceof Event.JobEnded job) {
            List<Integer> stages = jobs.remove(job.job());
            require(
                    stages != null && (stages.isEmpty() || !planned.contains(stages.get(0))),
                    "a job ends after its last stage",
                    event);
        } else if (event instanceof Event.StagePlanned stage) {
            require(
                    planned.add(stage.stage())
                            && lastAttempts.merge(stage.stage(), 0, (last, first) -> last + 1) == stage.attempt(),
                    "a stage's attempts follow each other",
                    event);
        } else if (event instanceof Event.StageSubmitted stage) {
            require(
                    planned.contains(stage.stage()) && submitted.put(stage.stage(), new ArrayList<>()) == null,
                    "a planned stage is submitted once",
                    event);
        } else if (event instanceof Event.StageEnded stage) {
            stageEnded(stage);
        } else if (event instanceof Event.TaskStarted start) {
            TaskAttempt task = start.task();
            require(
                    tasks.add(task)
                            && executors.contains(task.executor())
                            && submitted.containsKey(task.stage())
                            && lastAttempts.get(task.stage()) == task.stageAttempt(),
                    "a task starts in a submitted stage",
                    event);
        } else if (event instanceof Event.TaskEnded end) {
            require(tasks.remove(end.task()), "a task ends once", event);
            submitted.get(end.task().stage()).add(end.ending());
        }
    }

    boolean isAtRest() {
        return jobs.isEmpty() && planned.isEmpty() && tasks.isEmpty();
    }

    private void stageEnded(Event.StageEnded stage) {
        List<TaskEnding> endings = submitted.remove(stage.stage());
        require(
                planned.remove(stage.stage())
                        && stage.skipped() == (endings == null)
                        && tasks.stream().noneMatch(task -> task.stage() == stage.stage()),
                "a stage ends after its tasks",
                stage);
        require(
                endings == null
                        || (Collections.frequency(endings, TaskEnding.SUCCEEDED) == stage.completedTasks()
                                && endings.stream()
                                                .filter(TaskEnding::isFailure)
                                                .count()
                                        == stage.failedTasks()),
                "a stage's counts are its tasks'",
                stage);
    }
}
