package dev.iskra.catalogservice.history;

import dev.iskra.protocol.events.RddOutline;
import dev.iskra.protocol.events.Surroundings;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.SqlParameterValue;

/**
 * A table of applications' records.
 *
 * @param keys the columns that name a record within its application
 * @param mark the column by which records are dropped, if there is one
 */
record Table<R>(
        String name,
        Class<R> type,
        List<String> keys,
        @Nullable Mark<R> mark) {
    static final Table<Surroundings> ENVIRONMENTS = new Table<>("environments", Surroundings.class, List.of(), null);
    static final Table<ExecutorRecord> EXECUTORS = new Table<>("executors", ExecutorRecord.class, List.of("id"), null);
    static final Table<JobRecord> JOBS =
            new Table<>("jobs", JobRecord.class, List.of("id"), new Mark<>("ended", JobRecord::ended));
    static final Table<StageRecord> STAGES =
            new Table<>("stages", StageRecord.class, List.of("id", "attempt"), new Mark<>("ended", StageRecord::ended));
    static final Table<TaskPage> TASKS = new Table<>(
            "tasks", TaskPage.class, List.of("stage", "attempt", "page"), new Mark<>("serial", page -> page.serial));
    static final Table<RddOutline> RDDS = new Table<>("rdds", RddOutline.class, List.of("id"), null);
    static final Table<BlockPage> BLOCKS = new Table<>("blocks", BlockPage.class, List.of("rdd", "page"), null);
    static final List<Table<?>> ALL = List.of(ENVIRONMENTS, EXECUTORS, JOBS, STAGES, TASKS, RDDS, BLOCKS);

    record Mark<R>(String column, Function<R, @Nullable Long> value) {}

    /** In the order of their keys. {@code prefix} is an application and any number of keys. */
    List<R> read(JdbcTemplate database, Object... prefix) {
        String order = keys.isEmpty() ? "" : " ORDER BY application, " + String.join(", ", keys);
        return Bodies.query(database, type, "SELECT body FROM " + name + where(prefix.length) + order, prefix);
    }

    void delete(JdbcTemplate database, Object... prefix) {
        database.update("DELETE FROM " + name + where(prefix.length), prefix);
    }

    /** By application and keys. Two steps, since H2 and PostgreSQL 14 have no upsert in common. */
    void write(JdbcTemplate database, Map<List<Object>, R> records) {
        if (records.isEmpty()) {
            return;
        }
        List<String> values = mark == null ? List.of("body") : List.of("body", mark.column());
        List<@Nullable Object[]> rows = new ArrayList<>();
        records.forEach((key, record) -> {
            List<@Nullable Object> row = new ArrayList<>(List.of(Bodies.write(record)));
            if (mark != null) {
                row.add(new SqlParameterValue(Types.BIGINT, mark.value().apply(record)));
            }
            row.addAll(key);
            rows.add(row.toArray());
        });
        int[] updated = database.batchUpdate(
                "UPDATE " + name + " SET " + String.join(" = ?, ", values) + " = ?" + where(1 + keys.size()), rows);
        List<String> columns = Stream.of(values, List.of("application"), keys)
                .flatMap(List::stream)
                .toList();
        database.batchUpdate(
                "INSERT INTO " + name + " (" + String.join(", ", columns) + ") VALUES (?"
                        + ", ?".repeat(columns.size() - 1) + ")",
                IntStream.range(0, updated.length)
                        .filter(i -> updated[i] == 0)
                        .mapToObj(rows::get)
                        .toList());
    }

    private String where(int columns) {
        return keys.stream()
                .limit(columns - 1L)
                .map(key -> " AND " + key + " = ?")
                .collect(Collectors.joining("", " WHERE application = ?", ""));
    }
}
