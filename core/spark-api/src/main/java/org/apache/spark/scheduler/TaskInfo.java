package org.apache.spark.scheduler;

import dev.iskra.driver.events.UnderWay;
import dev.iskra.engine.ScalaForms;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.TaskAttempt;
import dev.iskra.protocol.events.TaskEnding;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scala.Enumeration;
import scala.collection.immutable.Seq;

/** One attempt at a task, as it was when the event was posted. */
public class TaskInfo implements Cloneable {
    private final TaskAttempt task;
    private final Event.@Nullable TaskEnded end;

    TaskInfo(TaskAttempt task, Event.@Nullable TaskEnded end) {
        this.task = task;
        this.end = end;
    }

    public long taskId() {
        return task.id();
    }

    public int index() {
        return task.partition();
    }

    public int partitionId() {
        return task.partition();
    }

    public int attemptNumber() {
        return task.number();
    }

    public String id() {
        return index() + "." + attemptNumber();
    }

    public long launchTime() {
        return task.launched();
    }

    public String executorId() {
        return task.executor();
    }

    public String host() {
        return UnderWay.Place.of(task.host()).host();
    }

    public Enumeration.Value taskLocality() {
        return TaskLocality$.MODULE$.ANY();
    }

    public boolean speculative() {
        return task.speculative();
    }

    public long gettingResultTime() {
        return 0;
    }

    public boolean gettingResult() {
        return false;
    }

    public long finishTime() {
        return end == null ? 0 : end.time();
    }

    public boolean finished() {
        return end != null;
    }

    public boolean running() {
        return end == null;
    }

    public boolean failed() {
        return end != null && end.ending().isFailure();
    }

    public boolean killed() {
        return end != null && end.ending() == TaskEnding.KILLED;
    }

    public boolean successful() {
        return end != null && end.ending() == TaskEnding.SUCCEEDED;
    }

    public String status() {
        return running() ? "RUNNING" : failed() ? "FAILED" : killed() ? "KILLED" : "SUCCESS";
    }

    public Seq<AccumulableInfo> accumulables() {
        return ScalaForms.seqOf(
                end == null
                        ? List.of()
                        : end.accumulators().stream()
                                .map(added -> AccumulableInfo.of(added, true))
                                .toList());
    }

    public long duration() {
        if (end == null) {
            throw new UnsupportedOperationException("The task has not finished");
        }
        return end.time() - task.launched();
    }

    @Override
    public TaskInfo clone() {
        return new TaskInfo(task, end);
    }
}
