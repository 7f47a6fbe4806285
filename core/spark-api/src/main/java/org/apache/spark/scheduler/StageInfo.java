package org.apache.spark.scheduler;

import dev.iskra.driver.events.Status;
import dev.iskra.engine.ScalaForms;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.Metrics;
import java.util.List;
import org.apache.spark.executor.TaskMetrics;
import org.apache.spark.storage.RDDInfo;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.immutable.Seq;
import scala.collection.mutable.HashMap;

/** One attempt at a stage, as it was when the event was posted. */
public class StageInfo {
    private final Event.StagePlanned plan;
    private final Event.@Nullable StageSubmitted submission;
    private final Event.@Nullable StageEnded end;

    StageInfo(Status.Stage stage) {
        plan = stage.plan();
        submission = stage.submission();
        end = stage.end();
    }

    public int stageId() {
        return plan.stage();
    }

    public int attemptNumber() {
        return plan.attempt();
    }

    public String name() {
        return plan.name();
    }

    public String details() {
        return "";
    }

    public int numTasks() {
        return plan.tasks();
    }

    public Seq<RDDInfo> rddInfos() {
        return ScalaForms.seqOf(
                plan.rdds().stream().map(rdd -> new RDDInfo(rdd, List.of())).toList());
    }

    public Seq<Object> parentIds() {
        return ScalaForms.seqOf(plan.parents());
    }

    public Option<Object> shuffleDepId() {
        return plan.writesShuffle() ? Option.<Object>apply(plan.stage()) : Option.empty();
    }

    public int resourceProfileId() {
        return 0;
    }

    public TaskMetrics taskMetrics() {
        return new TaskMetrics(end == null ? Metrics.NONE : end.metrics());
    }

    public Option<Object> submissionTime() {
        return submission == null ? Option.empty() : Option.<Object>apply(submission.time());
    }

    public Option<Object> completionTime() {
        return end == null ? Option.empty() : Option.<Object>apply(end.time());
    }

    public Option<String> failureReason() {
        return ScalaForms.optionOf(end == null ? null : end.failure());
    }

    public String getStatusString() {
        return end == null ? "running" : end.failure() == null ? "succeeded" : "failed";
    }

    /** By id. */
    public HashMap<Object, AccumulableInfo> accumulables() {
        HashMap<Object, AccumulableInfo> all = new HashMap<>();
        if (end != null) {
            end.accumulators().forEach(last -> all.update(last.id(), AccumulableInfo.of(last, false)));
        }
        return all;
    }
}
