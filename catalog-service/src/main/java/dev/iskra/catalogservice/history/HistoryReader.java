package dev.iskra.catalogservice.history;

import dev.iskra.protocol.ApplicationSpec;
import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.Surroundings;
import dev.iskra.protocol.events.TaskAttempt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

/** Reads the history. Lists of applications, jobs and stages are newest first. */
@Component
public final class HistoryReader {
    private final JdbcTemplate database;

    /** Bounds are inclusive. The ends' bounds apply to the applications that have ended. */
    public record Selection(
            boolean running, boolean completed, long minStart, long maxStart, long minEnd, long maxEnd, int limit) {}

    HistoryReader(JdbcTemplate database) {
        this.database = database;
    }

    public List<ApplicationRecord> applications(Selection wanted) {
        return Bodies.query(
                database,
                ApplicationRecord.class,
                """
                SELECT body FROM applications
                WHERE ((ended IS NULL AND ?) OR (ended BETWEEN ? AND ? AND ?)) AND started BETWEEN ? AND ?
                ORDER BY started DESC, id DESC LIMIT ?""",
                wanted.running(),
                wanted.minEnd(),
                wanted.maxEnd(),
                wanted.completed(),
                wanted.minStart(),
                wanted.maxStart(),
                wanted.limit());
    }

    public Optional<ApplicationRecord> application(String id) {
        return id.matches(ApplicationSpec.ID_PATTERN) ? find(database, id) : Optional.empty();
    }

    public Surroundings environment(ApplicationRecord application) {
        return Table.ENVIRONMENTS.read(database, application.id).stream()
                .findAny()
                .orElse(Surroundings.NONE);
    }

    public List<ExecutorRecord> executors(ApplicationRecord application) {
        return Table.EXECUTORS.read(database, application.id);
    }

    public List<JobRecord> jobs(ApplicationRecord application) {
        return reversed(Table.JOBS.read(database, application.id));
    }

    public Optional<JobRecord> job(ApplicationRecord application, int id) {
        return Table.JOBS.read(database, application.id, id).stream().findAny();
    }

    public List<StageRecord> stages(ApplicationRecord application) {
        return reversed(Table.STAGES.read(database, application.id));
    }

    /** The first comes first. */
    public List<StageRecord> attempts(ApplicationRecord application, int stage) {
        return Table.STAGES.read(database, application.id, stage);
    }

    /** Those that are retained and those that run, in no order. */
    public List<StoredTask> tasks(StageRecord stage) {
        Event.StagePlanned plan = stage.plan;
        List<StoredTask> tasks = new ArrayList<>();
        // The pages are read later than the stage, so they may have the end of a task that it has as running.
        Map<Long, TaskAttempt> running = new HashMap<>(stage.running);
        for (TaskPage page : Table.TASKS.read(database, plan.application(), plan.stage(), plan.attempt())) {
            for (long[] row : page.rows) {
                tasks.add(new StoredTask(page, row));
                running.remove(row[TaskPage.ID]);
            }
        }
        TaskPage live = new TaskPage();
        running.values().forEach(task -> live.addRunning(task, System.currentTimeMillis()));
        live.rows.forEach(row -> tasks.add(new StoredTask(live, row)));
        return tasks;
    }

    /** For an application that has ended, what it held then. */
    public List<CachedRdd> storage(ApplicationRecord application) {
        Map<String, ExecutorRecord> executors = executors(application).stream()
                .collect(Collectors.toMap(executor -> executor.added.executor(), executor -> executor));
        Map<Integer, List<CachedRdd.Held>> held = new HashMap<>();
        Table.BLOCKS.read(database, application.id).stream()
                .flatMap(page -> page.entries.values().stream())
                .sorted(Comparator.comparingInt(
                                (BlockPage.Entry entry) -> entry.block().partition())
                        .thenComparing(BlockPage.Entry::executor))
                .forEach(entry -> {
                    ExecutorRecord executor = executors.get(entry.executor());
                    if (executor != null && executor.removals == entry.removals()) {
                        held.computeIfAbsent(entry.block().rdd(), unused -> new ArrayList<>())
                                .add(new CachedRdd.Held(executor, entry.block()));
                    }
                });
        return Table.RDDS.read(database, application.id).stream()
                .filter(rdd -> held.containsKey(rdd.id()))
                .map(rdd -> new CachedRdd(rdd, held.getOrDefault(rdd.id(), List.of())))
                .toList();
    }

    static Optional<ApplicationRecord> find(JdbcTemplate database, String id) {
        return Bodies.query(database, ApplicationRecord.class, "SELECT body FROM applications WHERE id = ?", id)
                .stream()
                .findAny();
    }

    private static <R> List<R> reversed(List<R> records) {
        List<R> copy = new ArrayList<>(records);
        Collections.reverse(copy);
        return copy;
    }
}
