package dev.iskra.catalogservice.api;

import dev.iskra.catalogservice.diagnosis.Diagnosis;
import dev.iskra.catalogservice.diagnosis.Finding;
import dev.iskra.catalogservice.diagnosis.TimeSpent;
import dev.iskra.catalogservice.history.ApplicationRecord;
import dev.iskra.catalogservice.history.HistoryReader;
import dev.iskra.catalogservice.history.StageRecord;
import dev.iskra.catalogservice.history.StoredTask;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.node.ObjectNode;

/** What Iskra tells of jobs and stages beyond Spark's monitoring API. */
@RestController
@RequestMapping(path = "/api/v1/applications/{id}", produces = MediaType.APPLICATION_JSON_VALUE)
final class AnalysisController {
    /** Each costs a reading of all its tasks. */
    private static final int DIAGNOSED_STAGES = 5;

    private final HistoryReader history;

    record OfJob(List<ObjectNode> stages, List<Finding> findings) {}

    record OfStage(
            List<Finding> findings, TimeSpent time, Map<String, Distribution> distributions, Timeline timeline) {}

    AnalysisController(HistoryReader history) {
        this.history = history;
    }

    @GetMapping("/jobs/{job}/analysis")
    OfJob job(@PathVariable String id, @PathVariable int job) {
        ApplicationRecord application = Parameters.application(history, id);
        Set<Integer> ownIds = Parameters.job(history, application, job).stages;
        List<StageRecord> all = history.stages(application);
        List<StageRecord> own = all.stream()
                .filter(stage -> ownIds.contains(stage.plan.stage()))
                .toList();
        Set<Integer> drawn = new HashSet<>(ownIds);
        own.forEach(stage -> Arrays.stream(stage.plan.parents()).forEach(drawn::add));
        long now = System.currentTimeMillis();
        Diagnosis diagnosis = new Diagnosis(all);
        Set<Integer> namedRdds = new HashSet<>();
        List<StageRecord> slowest = own.stream()
                .sorted(Comparator.comparingLong(stage -> -stage.wallMillis(now)))
                .limit(DIAGNOSED_STAGES)
                .toList();
        List<Finding> findings = slowest.stream()
                .flatMap(stage -> {
                    List<StoredTask> tasks = history.tasks(stage);
                    return diagnosis.of(stage, tasks, TimeSpent.of(stage, tasks, now)).stream();
                })
                // Every slow stage has waited on something, and several may compute one RDD.
                .filter(finding -> finding.kind() != Finding.Kind.WAIT
                        || finding.stageId() == slowest.get(0).plan.stage())
                .filter(finding -> finding.rddId() == null || namedRdds.add(finding.rddId()))
                .toList();
        return new OfJob(
                all.stream()
                        .filter(stage -> drawn.contains(stage.plan.stage()))
                        .map(StageViews::of)
                        .toList(),
                findings);
    }

    @GetMapping("/stages/{stage}/{attempt}/analysis")
    OfStage stage(@PathVariable String id, @PathVariable int stage, @PathVariable int attempt) {
        ApplicationRecord application = Parameters.application(history, id);
        StageRecord found = Parameters.attempt(history, application, stage, attempt);
        List<StoredTask> tasks = history.tasks(found);
        TimeSpent time = TimeSpent.of(found, tasks, System.currentTimeMillis());
        return new OfStage(
                new Diagnosis(history.stages(application)).of(found, tasks, time),
                time,
                Distribution.of(tasks),
                Timeline.of(found, tasks, time.wallMillis()));
    }
}
