package dev.iskra.catalogservice.api;

import dev.iskra.catalogservice.history.HistoryReader;
import dev.iskra.catalogservice.history.StageRecord;
import dev.iskra.catalogservice.history.StoredTask;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.node.ObjectNode;

/** Stages and their tasks, at the paths of Spark's monitoring API. The gateway relays them. */
@RestController
@RequestMapping(path = "/api/v1/applications/{id}/stages", produces = MediaType.APPLICATION_JSON_VALUE)
final class StageController {
    private static final String QUARTILES = "0.0,0.25,0.5,0.75,1.0";

    private final HistoryReader history;

    StageController(HistoryReader history) {
        this.history = history;
    }

    /** Each stage is read as it is written, since the tasks of all may not fit in the heap. */
    @GetMapping
    Iterator<ObjectNode> stages(
            @PathVariable String id,
            @RequestParam(defaultValue = "") List<String> status,
            @RequestParam(defaultValue = "false") boolean details,
            @RequestParam(defaultValue = "false") boolean withSummaries,
            @RequestParam(defaultValue = QUARTILES) List<@Nullable Double> quantiles,
            @RequestParam(defaultValue = "") List<String> taskStatus) {
        Set<StageViews.Status> statuses = Parameters.statuses(StageViews.Status.class, status);
        return history.stages(Parameters.application(history, id)).stream()
                .filter(stage -> statuses.contains(StageViews.statusOf(stage)))
                .map(viewer(details, withSummaries, quantiles, taskStatus))
                .iterator();
    }

    @GetMapping("/{stage}")
    List<ObjectNode> stage(
            @PathVariable String id,
            @PathVariable int stage,
            @RequestParam(defaultValue = "true") boolean details,
            @RequestParam(defaultValue = "false") boolean withSummaries,
            @RequestParam(defaultValue = QUARTILES) List<@Nullable Double> quantiles,
            @RequestParam(defaultValue = "") List<String> taskStatus) {
        return Parameters.attempts(history, Parameters.application(history, id), stage).stream()
                .map(viewer(details, withSummaries, quantiles, taskStatus))
                .toList();
    }

    @GetMapping("/{stage}/{attempt}")
    ObjectNode attempt(
            @PathVariable String id,
            @PathVariable int stage,
            @PathVariable int attempt,
            @RequestParam(defaultValue = "true") boolean details,
            @RequestParam(defaultValue = "false") boolean withSummaries,
            @RequestParam(defaultValue = QUARTILES) List<@Nullable Double> quantiles,
            @RequestParam(defaultValue = "") List<String> taskStatus) {
        return viewer(details, withSummaries, quantiles, taskStatus).apply(find(id, stage, attempt));
    }

    @GetMapping("/{stage}/{attempt}/taskSummary")
    ObjectNode taskSummary(
            @PathVariable String id,
            @PathVariable int stage,
            @PathVariable int attempt,
            @RequestParam(defaultValue = "0.05,0.25,0.5,0.75,0.95") List<@Nullable Double> quantiles) {
        return TaskViews.summaryOf(history.tasks(find(id, stage, attempt)), Parameters.quantiles(quantiles))
                .orElseThrow(() -> Parameters.unknown("No task of stage " + stage + " has succeeded and is retained."));
    }

    @GetMapping("/{stage}/{attempt}/taskList")
    Iterator<ObjectNode> taskList(
            @PathVariable String id,
            @PathVariable int stage,
            @PathVariable int attempt,
            @RequestParam(defaultValue = "0") int offset,
            @RequestParam(defaultValue = "20") int length,
            @RequestParam(defaultValue = "id") String sortBy,
            @RequestParam(defaultValue = "") List<String> status) {
        return TaskViews.order(sortBy)
                .apply(history.tasks(find(id, stage, attempt)).stream().filter(having(status)))
                .skip(Parameters.count("offset", offset))
                .limit(Parameters.count("length", length))
                .toList()
                .stream()
                .map(TaskViews::of)
                .iterator();
    }

    private Function<StageRecord, ObjectNode> viewer(
            boolean details, boolean withSummaries, List<@Nullable Double> quantiles, List<String> taskStatus) {
        Predicate<StoredTask> listed = having(taskStatus);
        List<Double> checked = Parameters.quantiles(quantiles);
        return stage -> {
            ObjectNode json = StageViews.of(stage);
            List<StoredTask> tasks = details || withSummaries ? history.tasks(stage) : List.of();
            if (details || withSummaries) {
                StageViews.addExecutors(json, stage);
            }
            if (details) {
                StageViews.addTasks(json, tasks.stream().filter(listed).toList());
            }
            if (withSummaries) {
                StageViews.addSummaries(json, stage, tasks, checked);
            }
            return json;
        };
    }

    private static Predicate<StoredTask> having(List<String> status) {
        Set<TaskViews.Status> statuses = Parameters.statuses(TaskViews.Status.class, status);
        return task -> statuses.contains(TaskViews.statusOf(task));
    }

    private StageRecord find(String id, int stage, int attempt) {
        return Parameters.attempt(history, Parameters.application(history, id), stage, attempt);
    }
}
