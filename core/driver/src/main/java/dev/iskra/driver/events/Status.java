package dev.iskra.driver.events;

import static java.util.Objects.requireNonNull;

import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.CachedBlock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a driver knows of its jobs, stages, executors and cache. Of jobs and stages that have ended it keeps the latest. */
public final class Status {
    private static final int RETAINED = 1_000;

    private final Map<Integer, Job> jobs = new TreeMap<>();
    private final Map<Integer, Stage> stages = new TreeMap<>();
    private final Deque<Integer> endedJobs = new ArrayDeque<>();
    private final Deque<Integer> endedStages = new ArrayDeque<>();
    private final Map<String, Event.ExecutorAdded> executors = new LinkedHashMap<>();

    /** By RDD, executor and partition. */
    private final Map<Integer, Map<String, Map<Integer, CachedBlock>>> cache = new TreeMap<>();

    private Event.@Nullable ApplicationStarted started;

    public record Job(Event.JobStarted start, Map<String, String> properties, Event.@Nullable JobEnded end) {}

    /** Its latest attempt. */
    public record Stage(
            Event.StagePlanned plan, Event.@Nullable StageSubmitted submission, Event.@Nullable StageEnded end) {
        public boolean isActive() {
            return submission != null && end == null;
        }
    }

    public record Held(String executor, CachedBlock block) {}

    Status() {}

    public synchronized List<Job> jobs() {
        return List.copyOf(jobs.values());
    }

    public synchronized @Nullable Job job(int id) {
        return jobs.get(id);
    }

    public synchronized @Nullable Stage stage(int id) {
        return stages.get(id);
    }

    public synchronized List<Stage> activeStages() {
        return stages.values().stream().filter(Stage::isActive).toList();
    }

    public synchronized List<Event.ExecutorAdded> executors() {
        return List.copyOf(executors.values());
    }

    public synchronized List<Held> cached() {
        List<Held> all = new ArrayList<>();
        cache.values()
                .forEach(holders -> holders.forEach(
                        (executor, blocks) -> blocks.values().forEach(block -> all.add(new Held(executor, block)))));
        return all;
    }

    synchronized void apply(Heard heard) {
        Event event = heard.event();
        if (event instanceof Event.StagePlanned plan) {
            if (stages.put(plan.stage(), new Stage(plan, null, null)) != null) {
                endedStages.remove(plan.stage());
            }
        } else if (event instanceof Event.StageSubmitted submission) {
            stages.put(
                    submission.stage(),
                    new Stage(requireNonNull(stages.get(submission.stage())).plan(), submission, null));
        } else if (event instanceof Event.StageEnded end) {
            Stage stage = requireNonNull(stages.get(end.stage()));
            stages.put(end.stage(), new Stage(stage.plan(), stage.submission(), end));
            retire(end.stage(), endedStages, stages);
        } else if (event instanceof Event.JobStarted start) {
            jobs.put(start.job(), new Job(start, heard.properties(), null));
        } else if (event instanceof Event.JobEnded end) {
            jobs.put(end.job(), new Job(requireNonNull(jobs.get(end.job())).start(), Map.of(), end));
            retire(end.job(), endedJobs, jobs);
        } else if (event instanceof Event.BlocksChanged changes) {
            apply(changes);
        } else if (event instanceof Event.RddUnpersisted unpersisted) {
            cache.remove(unpersisted.rdd());
        } else if (event instanceof Event.ExecutorAdded added) {
            executors.put(added.executor(), added);
        } else if (event instanceof Event.ExecutorRemoved removed) {
            executors.remove(removed.executor());
            cache.values().forEach(holders -> holders.remove(removed.executor()));
        } else if (event instanceof Event.ApplicationStarted start) {
            started = start;
        }
    }

    /** The events that began what is under way, the application's start first. */
    synchronized List<Heard> recap() {
        List<Heard> past = new ArrayList<>();
        past.add(new Heard(requireNonNull(started), Map.of()));
        for (Event.ExecutorAdded executor : executors.values()) {
            past.add(new Heard(executor, Map.of()));
        }
        for (Stage stage : stages.values()) {
            if (stage.end() == null) {
                past.add(new Heard(stage.plan(), Map.of()));
            }
            if (stage.end() == null && stage.submission() != null) {
                past.add(new Heard(stage.submission(), Map.of()));
            }
        }
        for (Job job : jobs.values()) {
            if (job.end() == null) {
                past.add(new Heard(job.start(), job.properties()));
            }
        }
        return past;
    }

    private void apply(Event.BlocksChanged changes) {
        for (CachedBlock block : changes.blocks()) {
            cache.putIfAbsent(block.rdd(), new HashMap<>());
            Map<String, Map<Integer, CachedBlock>> holders = requireNonNull(cache.get(block.rdd()));
            holders.putIfAbsent(changes.executor(), new HashMap<>());
            Map<Integer, CachedBlock> blocks = requireNonNull(holders.get(changes.executor()));
            if (block.isHeld()) {
                blocks.put(block.partition(), block);
            } else {
                blocks.remove(block.partition());
            }
        }
    }

    private static void retire(int id, Deque<Integer> ended, Map<Integer, ?> all) {
        ended.add(id);
        if (ended.size() > RETAINED) {
            all.remove(ended.remove());
        }
    }
}
