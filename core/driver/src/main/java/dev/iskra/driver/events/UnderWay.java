package dev.iskra.driver.events;

import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.TaskAttempt;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a sink must remember to tell of an event in Spark's terms, where each event repeats what earlier ones said. */
public final class UnderWay {
    private final Map<Integer, Status.Stage> stages = new HashMap<>();
    private final Map<Integer, Map<String, String>> jobProperties = new HashMap<>();
    private final Map<String, Event.ExecutorAdded> executors = new HashMap<>();
    private @Nullable Event last;

    /** An executor's address. A local one has no port. */
    public record Place(String host, int port) {
        public static Place of(String address) {
            int colon = address.lastIndexOf(':');
            return colon < 0
                    ? new Place(address, 0)
                    : new Place(address.substring(0, colon), Integer.parseInt(address.substring(colon + 1)));
        }
    }

    /** What an event ends can still be looked up until the next is noted. */
    public void note(Heard heard) {
        if (last instanceof Event.StageEnded end) {
            stages.remove(end.stage());
        } else if (last instanceof Event.JobEnded end) {
            jobProperties.remove(end.job());
        } else if (last instanceof Event.ExecutorRemoved removed) {
            executors.remove(removed.executor());
        }
        last = heard.event();
        if (last instanceof Event.StagePlanned plan) {
            stages.put(plan.stage(), new Status.Stage(plan, null, null));
        } else if (last instanceof Event.StageSubmitted submission) {
            stages.computeIfPresent(
                    submission.stage(), (id, stage) -> new Status.Stage(stage.plan(), submission, null));
        } else if (last instanceof Event.StageEnded end) {
            stages.computeIfPresent(
                    end.stage(), (id, stage) -> new Status.Stage(stage.plan(), stage.submission(), end));
        } else if (last instanceof Event.JobStarted start) {
            jobProperties.put(start.job(), heard.properties());
        } else if (last instanceof Event.ExecutorAdded added) {
            executors.put(added.executor(), added);
        }
    }

    /** Empty if its plan was dropped from the sink's queue. */
    public Optional<Status.Stage> stage(int id) {
        return Optional.ofNullable(stages.get(id));
    }

    public List<Status.Stage> stagesOf(Event.JobStarted job) {
        return job.stages().stream().flatMap(id -> stage(id).stream()).toList();
    }

    public Map<String, String> propertiesOf(int job) {
        return jobProperties.getOrDefault(job, Map.of());
    }

    public Place placeOf(String executor) {
        Event.ExecutorAdded added = executors.get(executor);
        return Place.of(added == null ? executor : added.host());
    }

    /** As Spark's classes for tasks are called. */
    public String typeOf(TaskAttempt task) {
        return stage(task.stage()).filter(stage -> stage.plan().writesShuffle()).isPresent()
                ? "ShuffleMapTask"
                : "ResultTask";
    }
}
