package dev.iskra.catalogservice.api;

import dev.iskra.catalogservice.history.ApplicationRecord;
import dev.iskra.catalogservice.history.CachedRdd;
import dev.iskra.catalogservice.history.HistoryReader;
import java.util.List;
import java.util.Set;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.node.ObjectNode;

/** Applications with their jobs, executors, storage and environment, at the paths of Spark's monitoring API. The gateway relays them. */
@RestController
@RequestMapping(path = "/api/v1/applications", produces = MediaType.APPLICATION_JSON_VALUE)
final class ApplicationController {
    private static final String ALL = "" + Integer.MAX_VALUE;

    private final HistoryReader history;

    ApplicationController(HistoryReader history) {
        this.history = history;
    }

    @GetMapping
    List<ObjectNode> applications(
            @RequestParam(defaultValue = "") List<String> status,
            @RequestParam(defaultValue = "") String minDate,
            @RequestParam(defaultValue = "") String maxDate,
            @RequestParam(defaultValue = "") String minEndDate,
            @RequestParam(defaultValue = "") String maxEndDate,
            @RequestParam(defaultValue = ALL) int limit) {
        Set<ApplicationViews.Status> statuses = Parameters.statuses(ApplicationViews.Status.class, status);
        long maxEnd = Parameters.time("maxEndDate", maxEndDate, Long.MAX_VALUE);
        HistoryReader.Selection wanted = new HistoryReader.Selection(
                statuses.contains(ApplicationViews.Status.RUNNING) && maxEnd > System.currentTimeMillis(),
                statuses.contains(ApplicationViews.Status.COMPLETED),
                Parameters.time("minDate", minDate, Long.MIN_VALUE),
                Parameters.time("maxDate", maxDate, Long.MAX_VALUE),
                Parameters.time("minEndDate", minEndDate, Long.MIN_VALUE),
                maxEnd,
                Parameters.count("limit", limit));
        return history.applications(wanted).stream().map(ApplicationViews::of).toList();
    }

    @GetMapping("/{id}")
    ObjectNode application(@PathVariable String id) {
        return ApplicationViews.of(find(id));
    }

    @GetMapping("/{id}/jobs")
    List<ObjectNode> jobs(@PathVariable String id, @RequestParam(defaultValue = "") List<String> status) {
        Set<ApplicationViews.JobStatus> statuses = Parameters.statuses(ApplicationViews.JobStatus.class, status);
        return history.jobs(find(id)).stream()
                .filter(job -> statuses.contains(ApplicationViews.statusOf(job)))
                .map(ApplicationViews::of)
                .toList();
    }

    @GetMapping("/{id}/jobs/{job}")
    ObjectNode job(@PathVariable String id, @PathVariable int job) {
        return ApplicationViews.of(Parameters.job(history, find(id), job));
    }

    @GetMapping("/{id}/executors")
    List<ObjectNode> executors(@PathVariable String id) {
        return allExecutors(id).stream()
                .filter(executor -> executor.get("isActive").asBoolean())
                .toList();
    }

    @GetMapping("/{id}/allexecutors")
    List<ObjectNode> allExecutors(@PathVariable String id) {
        ApplicationRecord application = find(id);
        List<CachedRdd> storage = history.storage(application);
        return history.executors(application).stream()
                .map(executor -> ExecutorViews.of(executor, storage))
                .toList();
    }

    @GetMapping("/{id}/storage/rdd")
    List<ObjectNode> storage(@PathVariable String id) {
        List<CachedRdd> storage = history.storage(find(id));
        return storage.stream().map(rdd -> ExecutorViews.of(rdd, storage)).toList();
    }

    @GetMapping("/{id}/storage/rdd/{rdd}")
    ObjectNode rdd(@PathVariable String id, @PathVariable int rdd) {
        List<CachedRdd> storage = history.storage(find(id));
        return storage.stream()
                .filter(cached -> cached.rdd().id() == rdd)
                .findAny()
                .map(cached -> ExecutorViews.of(cached, storage))
                .orElseThrow(() -> Parameters.unknown(id + " has nothing cached of RDD " + rdd + "."));
    }

    @GetMapping("/{id}/environment")
    ObjectNode environment(@PathVariable String id) {
        return ApplicationViews.of(history.environment(find(id)));
    }

    private ApplicationRecord find(String id) {
        return Parameters.application(history, id);
    }
}
