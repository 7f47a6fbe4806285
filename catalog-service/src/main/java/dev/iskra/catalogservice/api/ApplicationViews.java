package dev.iskra.catalogservice.api;

import dev.iskra.catalogservice.history.ApplicationRecord;
import dev.iskra.catalogservice.history.JobRecord;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.SparkVersion;
import dev.iskra.protocol.events.Surroundings;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** Applications, their jobs and their environments in Spark's JSON. An application always has one attempt. */
final class ApplicationViews {
    /** Spark's end time for an application that still runs. */
    private static final long NOT_ENDED = -1;

    enum Status {
        RUNNING,
        COMPLETED
    }

    enum JobStatus {
        RUNNING,
        SUCCEEDED,
        FAILED,
        /** No job has it, but Spark's clients may ask for it. */
        UNKNOWN
    }

    private ApplicationViews() {}

    static ObjectNode of(ApplicationRecord application) {
        Event.ApplicationEnded end = application.end;
        ObjectNode json = Json.object().put("id", application.id).put("name", application.name);
        ObjectNode attempt = json.putArray("attempts").addObject();
        putTwice(attempt, "startTime", application.started);
        putTwice(attempt, "endTime", end == null ? NOT_ENDED : end.time());
        putTwice(attempt, "lastUpdated", application.updated);
        attempt.put("duration", end == null ? 0 : end.time() - application.started)
                .put("sparkUser", application.user)
                .put("completed", end != null)
                .put("appSparkVersion", SparkVersion.IMPLEMENTED);
        Json.putAny(attempt, "endReason", end == null ? null : end.reason());
        return json;
    }

    static JobStatus statusOf(JobRecord job) {
        return job.end == null ? JobStatus.RUNNING : job.end.failure() == null ? JobStatus.SUCCEEDED : JobStatus.FAILED;
    }

    static ObjectNode of(JobRecord job) {
        Event.JobStarted start = job.start;
        ObjectNode json = Json.object().put("jobId", start.job()).put("name", start.name());
        Json.putAny(json, "description", start.description());
        Json.putAny(json, "jobGroup", start.group());
        Json.putTime(json, "submissionTime", start.time());
        if (job.end != null) {
            Json.putTime(json, "completionTime", job.end.time());
            Json.putAny(json, "failure", job.end.failure());
            Json.putAny(json, "thrown", job.end.thrown());
        }
        return json.putPOJO("stageIds", job.stages)
                .putPOJO("jobTags", start.tags())
                .put("status", statusOf(job).name())
                .put("numTasks", start.tasks())
                .put("numActiveTasks", job.tasks.active)
                .put("numCompletedTasks", job.tasks.succeeded)
                .put("numSkippedTasks", job.skippedTasks)
                .put("numFailedTasks", job.tasks.failed)
                .put("numKilledTasks", job.tasks.killed)
                .put("numCompletedIndices", job.completedIndices)
                .put("numActiveStages", job.activeStages)
                .put("numCompletedStages", job.completedStages)
                .put("numSkippedStages", job.skippedStages)
                .put("numFailedStages", job.failedStages)
                .putPOJO("killedTasksSummary", job.tasks.killReasons);
    }

    static ObjectNode of(Surroundings environment) {
        ObjectNode json = Json.object();
        ObjectNode runtime = json.putObject("runtime");
        Json.putAny(runtime, "javaVersion", environment.jvm().get("Java Version"));
        Json.putAny(runtime, "javaHome", environment.jvm().get("Java Home"));
        return json.putPOJO("sparkProperties", pairsOf(environment.settings()))
                .putPOJO("hadoopProperties", List.of())
                .putPOJO("systemProperties", pairsOf(environment.systemProperties()))
                .putPOJO("metricsProperties", List.of())
                .putPOJO("classpathEntries", pairsOf(environment.classPath()))
                .putPOJO("resourceProfiles", List.of());
    }

    private static List<List<String>> pairsOf(Map<String, String> section) {
        return section.entrySet().stream()
                .map(entry -> List.of(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static void putTwice(ObjectNode json, String name, long epochMillis) {
        Json.putTime(json, name, epochMillis).put(name + "Epoch", epochMillis);
    }
}
