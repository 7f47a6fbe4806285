package dev.iskra.catalogservice;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An application in the shape of Spark's monitoring API. It always has one attempt. */
record ApplicationView(String id, String name, List<Attempt> attempts) {
    /** Spark's end time for an application that still runs. */
    private static final long NOT_ENDED = -1;

    enum Status {
        RUNNING,
        COMPLETED
    }

    record Attempt(
            String startTime,
            String endTime,
            String lastUpdated,
            long duration,
            String sparkUser,
            boolean completed,
            long startTimeEpoch,
            long endTimeEpoch,
            long lastUpdatedEpoch,
            @Nullable String endReason) {}

    static ApplicationView of(ResultSet row) throws SQLException {
        long started = row.getLong("started");
        boolean completed = row.getObject("ended") != null;
        long ended = completed ? row.getLong("ended") : NOT_ENDED;
        long updated = completed ? ended : started;
        Attempt attempt = new Attempt(
                SparkTime.of(started),
                SparkTime.of(ended),
                SparkTime.of(updated),
                updated - started,
                row.getString("user_name"),
                completed,
                started,
                ended,
                updated,
                row.getString("end_reason"));
        return new ApplicationView(row.getString("id"), row.getString("name"), List.of(attempt));
    }
}
