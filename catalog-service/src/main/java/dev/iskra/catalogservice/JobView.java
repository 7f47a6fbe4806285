package dev.iskra.catalogservice;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** A job in the shape of Spark's monitoring API. What only its end tells is absent while it runs. */
record JobView(
        int jobId,
        String name,
        String submissionTime,
        @Nullable String completionTime,
        List<Integer> stageIds,
        Status status,
        int numTasks,
        @Nullable Integer numCompletedTasks,
        @Nullable Integer numFailedTasks,
        @Nullable String failure,
        @Nullable Map<String, Integer> completedTasksByExecutor) {
    private static final TypeReference<List<Integer>> IDS = new TypeReference<>() {};
    private static final TypeReference<Map<String, Integer>> COUNTS = new TypeReference<>() {};

    enum Status {
        RUNNING,
        SUCCEEDED,
        FAILED,
        /** No job has it, but Spark's clients may ask for it. */
        UNKNOWN
    }

    static JobView of(ResultSet row) throws SQLException {
        Long ended = row.getObject("ended", Long.class);
        String failure = row.getString("failure");
        Map<String, Integer> completed =
                ended == null ? null : JsonMapper.shared().readValue(row.getString("completed_tasks"), COUNTS);
        return new JobView(
                row.getInt("id"),
                row.getString("name"),
                SparkTime.of(row.getLong("started")),
                ended == null ? null : SparkTime.of(ended),
                JsonMapper.shared().readValue(row.getString("stages"), IDS),
                ended == null ? Status.RUNNING : failure == null ? Status.SUCCEEDED : Status.FAILED,
                row.getInt("tasks"),
                completed == null ? null : completed.values().stream().reduce(0, Integer::sum),
                row.getObject("failed_tasks", Integer.class),
                failure,
                completed);
    }
}
