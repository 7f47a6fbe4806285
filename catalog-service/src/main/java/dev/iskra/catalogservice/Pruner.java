package dev.iskra.catalogservice;

import dev.iskra.protocol.Event;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Drops the history that new events have pushed past the {@link Retention}. */
@Component
final class Pruner {
    private final JdbcClient database;
    private final Retention retention;

    Pruner(JdbcClient database, Retention retention) {
        this.database = database;
        this.retention = retention;
    }

    void pruneAfter(List<Event> events) {
        events.stream()
                .filter(Event.JobEnded.class::isInstance)
                .map(Event::application)
                .distinct()
                .forEach(this::pruneJobs);
        if (events.stream().anyMatch(Event.ApplicationEnded.class::isInstance)) {
            pruneApplications();
        }
    }

    /** A driver numbers its jobs in order. */
    private void pruneJobs(String application) {
        database.sql("""
                        DELETE FROM jobs WHERE application = :application AND ended IS NOT NULL
                        AND id <= (SELECT CAST(MAX(id) AS BIGINT) - :kept FROM jobs WHERE application = :application)""")
                .param("application", application)
                .param("kept", retention.jobs())
                .update();
    }

    private void pruneApplications() {
        List<String> surplus = database.sql(
                        "SELECT id FROM applications WHERE ended IS NOT NULL ORDER BY ended DESC, id DESC OFFSET ? ROWS")
                .param(retention.applications())
                .query((row, unused) -> row.getString("id"))
                .list();
        for (String id : surplus) {
            database.sql("DELETE FROM jobs WHERE application = ?").param(id).update();
            database.sql("DELETE FROM applications WHERE id = ?").param(id).update();
        }
    }
}
