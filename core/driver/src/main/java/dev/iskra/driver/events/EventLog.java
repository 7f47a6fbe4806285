package dev.iskra.driver.events;

import dev.iskra.engine.Settings;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.Redaction;
import dev.iskra.protocol.Secrets;
import dev.iskra.protocol.SparkVersion;
import dev.iskra.protocol.events.CachedBlock;
import dev.iskra.protocol.events.JobProperties;
import dev.iskra.protocol.events.Surroundings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes the events as Spark's event log has them, for its History Server and the tools that read such logs. */
final class EventLog implements Sink {
    private final EventLogFiles files;
    private final Redaction redaction;
    private final Secrets secrets;
    private final boolean logsBlocks;
    private final UnderWay underWay = new UnderWay();
    private final List<JsonLine> lines = new ArrayList<>();

    EventLog(EventLogFiles files, Settings settings) {
        this.files = files;
        redaction = Redaction.of(settings.asMap());
        secrets = Secrets.in(settings.asMap());
        logsBlocks = settings.flag("spark.eventLog.logBlockUpdates.enabled", false);
    }

    @Override
    public void take(List<Heard> events) throws IOException {
        for (Heard heard : events) {
            underWay.note(heard);
            translate(heard.event());
            for (JsonLine line : lines) {
                files.write(line.finish());
            }
            lines.clear();
        }
        files.flush();
    }

    @Override
    public void close() throws IOException {
        files.close();
    }

    private void translate(Event event) {
        if (event instanceof Event.TaskStarted start) {
            LogEntries.taskStart(line("TaskStart"), start.task());
        } else if (event instanceof Event.TaskEnded end) {
            LogEntries.taskEnd(line("TaskEnd"), end, underWay.typeOf(end.task()));
        } else if (event instanceof Event.StageSubmitted submission) {
            underWay.stage(submission.stage())
                    .ifPresent(stage ->
                            stageLine("StageSubmitted", stage).put("Properties", propertiesOf(submission.job())));
        } else if (event instanceof Event.StageEnded end && !end.skipped()) {
            underWay.stage(end.stage()).ifPresent(stage -> stageLine("StageCompleted", stage));
        } else if (event instanceof Event.JobStarted job) {
            List<Status.Stage> stages = underWay.stagesOf(job);
            JsonLine line = line("JobStart").put("Job ID", job.job()).put("Submission Time", job.time());
            line.put("Stage Infos", stages, stage -> LogEntries.stage(line, stage))
                    .put(
                            "Stage IDs",
                            stages.stream()
                                    .mapToInt(stage -> stage.plan().stage())
                                    .toArray())
                    .put("Properties", propertiesOf(job.job()));
        } else if (event instanceof Event.JobEnded job) {
            JsonLine line = line("JobEnd")
                    .put("Job ID", job.job())
                    .put("Completion Time", job.time())
                    .open("Job Result");
            line.put("Result", job.failure() == null ? "JobSucceeded" : "JobFailed");
            if (job.failure() != null) {
                line.open("Exception")
                        .put("Message", job.failure())
                        .putNone("Stack Trace")
                        .close();
            }
            line.close();
        } else if (event instanceof Event.BlocksChanged changes && logsBlocks) {
            for (CachedBlock block : changes.blocks()) {
                JsonLine line = withManager(line("BlockUpdated").open("Block Updated Info"), changes.executor());
                LogEntries.block(line, block).close();
            }
        } else if (event instanceof Event.RddUnpersisted unpersisted) {
            line("UnpersistRDD").put("RDD ID", unpersisted.rdd());
        } else if (event instanceof Event.ExecutorAdded added) {
            executorAdded(added);
        } else if (event instanceof Event.ExecutorRemoved removed) {
            withManager(line("BlockManagerRemoved"), removed.executor()).put("Timestamp", removed.time());
            line("ExecutorRemoved")
                    .put("Timestamp", removed.time())
                    .put("Executor ID", removed.executor())
                    .put("Removed Reason", removed.reason());
        } else if (event instanceof Event.ApplicationStarted start) {
            applicationStarted(start);
        } else if (event instanceof Event.ApplicationEnded end) {
            line("ApplicationEnd").put("Timestamp", end.time());
        }
    }

    private void applicationStarted(Event.ApplicationStarted start) {
        Surroundings environment = start.environment();
        line("LogStart").put("Spark Version", SparkVersion.IMPLEMENTED);
        line("EnvironmentUpdate")
                .put("JVM Information", environment.jvm())
                .put("Spark Properties", environment.settings())
                .put("Hadoop Properties", Map.of())
                .put("System Properties", environment.systemProperties())
                .put("Metrics Properties", Map.of())
                .put("Classpath Entries", environment.classPath());
        line("ApplicationStart")
                .put("App Name", start.name())
                .put("App ID", start.application())
                .put("Timestamp", start.time())
                .put("User", start.user());
    }

    private void executorAdded(Event.ExecutorAdded added) {
        line("ExecutorAdded")
                .put("Timestamp", added.time())
                .put("Executor ID", added.executor())
                .open("Executor Info")
                .put("Host", UnderWay.Place.of(added.host()).host())
                .put("Total Cores", added.slots())
                .put("Log Urls", Map.of())
                .put("Attributes", Map.of())
                .put("Resources", Map.of())
                .put("Resource Profile Id", 0)
                .close();
        withManager(line("BlockManagerAdded"), added.executor())
                .put("Maximum Memory", added.memoryBytes())
                .put("Timestamp", added.time())
                .put("Maximum Onheap Memory", added.memoryBytes())
                .put("Maximum Offheap Memory", 0);
    }

    private JsonLine stageLine(String kind, Status.Stage stage) {
        return LogEntries.stage(line(kind).open("Stage Info"), stage).close();
    }

    private JsonLine withManager(JsonLine line, String executor) {
        UnderWay.Place place = underWay.placeOf(executor);
        // Spark's readers refuse port 0.
        return line.open("Block Manager ID")
                .put("Executor ID", executor)
                .put("Host", place.host())
                .put("Port", Math.max(1, place.port()))
                .close();
    }

    /** The labels are for people to read, as in the platform's own events. */
    private Map<String, String> propertiesOf(int job) {
        Map<String, String> properties = underWay.propertiesOf(job);
        Map<String, String> shown = redaction.redact(properties);
        for (String label : List.of(JobProperties.GROUP, JobProperties.DESCRIPTION, JobProperties.TAGS)) {
            shown.computeIfPresent(label, (key, hidden) -> properties.get(key));
        }
        shown.replaceAll((key, value) -> secrets.hide(value));
        return shown;
    }

    /** The History Server lists a log by how its lines start, so the kind comes first. */
    private JsonLine line(String kind) {
        JsonLine line = new JsonLine().put("Event", "SparkListener" + kind);
        lines.add(line);
        return line;
    }
}
