package org.apache.spark.scheduler;

import static java.util.Objects.requireNonNullElse;

import dev.iskra.driver.events.Heard;
import dev.iskra.driver.events.Sink;
import dev.iskra.driver.events.UnderWay;
import dev.iskra.engine.ScalaForms;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.Surroundings;
import dev.iskra.protocol.events.TaskAttempt;
import dev.iskra.protocol.events.Thrown;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.BiConsumer;
import org.apache.spark.ExceptionFailure;
import org.apache.spark.ExecutorLostFailure;
import org.apache.spark.FetchFailed;
import org.apache.spark.SparkException;
import org.apache.spark.Success$;
import org.apache.spark.TaskEndReason;
import org.apache.spark.TaskKilled;
import org.apache.spark.executor.ExecutorMetrics;
import org.apache.spark.executor.TaskMetrics;
import org.apache.spark.scheduler.cluster.ExecutorInfo;
import org.apache.spark.storage.BlockManagerId;
import org.apache.spark.storage.BlockUpdatedInfo;
import org.apache.spark.storage.RDDBlockId;
import org.apache.spark.storage.StorageLevel;
import org.slf4j.LoggerFactory;
import scala.Option;
import scala.Tuple2;
import scala.jdk.javaapi.CollectionConverters;

/** Tells an application's listeners of its events, in Spark's classes. One that throws is logged and stays. */
final class Announcer implements Sink {
    private final List<SparkListenerInterface> listeners;
    private final boolean fromTheStart;
    private final ClassLoader loader;
    private final UnderWay underWay = new UnderWay();

    /** The list may change at any time. */
    Announcer(List<SparkListenerInterface> listeners, boolean fromTheStart, ClassLoader loader) {
        this.listeners = listeners;
        this.fromTheStart = fromTheStart;
        this.loader = loader;
    }

    @Override
    public void catchUp(List<Heard> past) {
        Thread.currentThread().setContextClassLoader(loader);
        if (fromTheStart) {
            take(past);
        } else {
            past.forEach(underWay::note);
        }
    }

    @Override
    public void take(List<Heard> events) {
        for (Heard heard : events) {
            underWay.note(heard);
            announce(heard.event());
        }
    }

    private void announce(Event event) {
        if (event instanceof Event.TaskStarted start) {
            TaskAttempt task = start.task();
            if (task.speculative()) {
                post(
                        SparkListenerInterface::onSpeculativeTaskSubmitted,
                        new SparkListenerSpeculativeTaskSubmitted(task.stage(), task.stageAttempt()));
            }
            post(
                    SparkListenerInterface::onTaskStart,
                    new SparkListenerTaskStart(task.stage(), task.stageAttempt(), new TaskInfo(task, null)));
        } else if (event instanceof Event.TaskEnded end) {
            TaskAttempt task = end.task();
            post(
                    SparkListenerInterface::onTaskEnd,
                    new SparkListenerTaskEnd(
                            task.stage(),
                            task.stageAttempt(),
                            underWay.typeOf(task),
                            reasonOf(end),
                            new TaskInfo(task, end),
                            new ExecutorMetrics(),
                            new TaskMetrics(end.metrics())));
        } else if (event instanceof Event.StageSubmitted submission) {
            underWay.stage(submission.stage())
                    .ifPresent(stage -> post(
                            SparkListenerInterface::onStageSubmitted,
                            new SparkListenerStageSubmitted(new StageInfo(stage), propertiesOf(submission.job()))));
        } else if (event instanceof Event.StageEnded end && !end.skipped()) {
            underWay.stage(end.stage())
                    .ifPresent(stage -> post(
                            SparkListenerInterface::onStageCompleted,
                            new SparkListenerStageCompleted(new StageInfo(stage))));
        } else if (event instanceof Event.JobStarted job) {
            List<StageInfo> stages = underWay.stagesOf(job).stream()
                    .map(StageInfo::new)
                    .sorted(Comparator.comparingInt(StageInfo::stageId))
                    .toList();
            post(
                    SparkListenerInterface::onJobStart,
                    new SparkListenerJobStart(
                            job.job(), job.time(), ScalaForms.seqOf(stages), propertiesOf(job.job())));
        } else if (event instanceof Event.JobEnded job) {
            JobResult result =
                    job.failure() == null ? JobSucceeded$.MODULE$ : new JobFailed(new SparkException(job.failure()));
            post(SparkListenerInterface::onJobEnd, new SparkListenerJobEnd(job.job(), job.time(), result));
        } else if (event instanceof Event.BlocksChanged changes) {
            changes.blocks()
                    .forEach(block -> post(
                            SparkListenerInterface::onBlockUpdated,
                            new SparkListenerBlockUpdated(new BlockUpdatedInfo(
                                    managerOf(changes.executor()),
                                    new RDDBlockId(block.rdd(), block.partition()),
                                    StorageLevel.apply(block.diskBytes() > 0, block.memoryBytes() > 0, false, 1),
                                    block.memoryBytes(),
                                    block.diskBytes()))));
        } else if (event instanceof Event.RddUnpersisted unpersisted) {
            post(SparkListenerInterface::onUnpersistRDD, new SparkListenerUnpersistRDD(unpersisted.rdd()));
        } else if (event instanceof Event.ExecutorAdded added) {
            post(
                    SparkListenerInterface::onExecutorAdded,
                    new SparkListenerExecutorAdded(added.time(), added.executor(), new ExecutorInfo(added)));
            post(
                    SparkListenerInterface::onBlockManagerAdded,
                    new SparkListenerBlockManagerAdded(
                            added.time(),
                            managerOf(added.executor()),
                            added.memoryBytes(),
                            Option.<Object>apply(added.memoryBytes()),
                            Option.<Object>apply(0L)));
        } else if (event instanceof Event.ExecutorRemoved removed) {
            post(
                    SparkListenerInterface::onBlockManagerRemoved,
                    new SparkListenerBlockManagerRemoved(removed.time(), managerOf(removed.executor())));
            post(
                    SparkListenerInterface::onExecutorRemoved,
                    new SparkListenerExecutorRemoved(removed.time(), removed.executor(), removed.reason()));
        } else if (event instanceof Event.ApplicationStarted start) {
            post(SparkListenerInterface::onEnvironmentUpdate, updateOf(start.environment()));
            post(
                    SparkListenerInterface::onApplicationStart,
                    new SparkListenerApplicationStart(
                            start.name(),
                            Option.apply(start.application()),
                            start.time(),
                            start.user(),
                            Option.empty(),
                            Option.empty(),
                            Option.empty()));
        } else if (event instanceof Event.ApplicationEnded end) {
            post(SparkListenerInterface::onApplicationEnd, new SparkListenerApplicationEnd(end.time(), Option.empty()));
        }
    }

    private <E extends SparkListenerEvent> void post(BiConsumer<SparkListenerInterface, E> method, E event) {
        for (SparkListenerInterface listener : listeners) {
            try {
                method.accept(listener, event);
            } catch (Throwable e) {
                LoggerFactory.getLogger(Announcer.class)
                        .error("The listener {} threw", listener.getClass().getName(), e);
            }
        }
    }

    private Properties propertiesOf(int job) {
        Properties properties = new Properties();
        properties.putAll(underWay.propertiesOf(job));
        return properties;
    }

    private BlockManagerId managerOf(String executor) {
        return new BlockManagerId(executor, underWay.placeOf(executor));
    }

    private static TaskEndReason reasonOf(Event.TaskEnded end) {
        String reason = requireNonNullElse(end.reason(), "");
        return switch (end.ending()) {
            case SUCCEEDED -> Success$.MODULE$;
            case FAILED ->
                new ExceptionFailure(requireNonNullElse(
                        end.thrown(), new Thrown(SparkException.class.getName(), reason, reason, null, reason)));
            case BLOCKS_UNAVAILABLE ->
                new FetchFailed(null, -1, -1, -1, end.task().partition(), reason);
            case EXECUTOR_LOST -> new ExecutorLostFailure(end.task().executor(), false, Option.apply(reason));
            case KILLED ->
                new TaskKilled(
                        reason, ScalaForms.seqOf(List.of()), ScalaForms.seqOf(List.of()), ScalaForms.seqOf(List.of()));
        };
    }

    private static SparkListenerEnvironmentUpdate updateOf(Surroundings environment) {
        return new SparkListenerEnvironmentUpdate(CollectionConverters.asScala(Map.of(
                "JVM Information", pairsOf(environment.jvm()),
                "Spark Properties", pairsOf(environment.settings()),
                "Hadoop Properties", pairsOf(Map.of()),
                "System Properties", pairsOf(environment.systemProperties()),
                "Metrics Properties", pairsOf(Map.of()),
                "Classpath Entries", pairsOf(environment.classPath()))));
    }

    private static scala.collection.Seq<Tuple2<String, String>> pairsOf(Map<String, String> section) {
        return ScalaForms.seqOf(section.entrySet().stream()
                .map(entry -> new Tuple2<>(entry.getKey(), entry.getValue()))
                .toList());
    }
}
