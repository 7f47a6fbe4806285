package dev.iskra.catalogservice.history;

import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;

/** Drops the history that new events have pushed past the {@link Retention}. */
final class Pruner {
    private final JdbcTemplate database;
    private final Retention retention;

    Pruner(JdbcTemplate database, Retention retention) {
        this.database = database;
        this.retention = retention;
    }

    /** A driver numbers its jobs and stages in order. */
    void pruneWithin(ApplicationRecord application) {
        if (application.lastJob >= retention.jobs()) {
            database.update(
                    "DELETE FROM jobs WHERE application = ? AND id <= ? AND ended IS NOT NULL",
                    application.id,
                    application.lastJob - retention.jobs());
        }
        if (application.lastStage >= retention.stages()) {
            Object[] old = {application.id, application.lastStage - retention.stages()};
            database.update("DELETE FROM stages WHERE application = ? AND id <= ? AND ended IS NOT NULL", old);
            database.update("""
                    DELETE FROM tasks WHERE application = ? AND stage <= ? AND NOT EXISTS (
                        SELECT 1 FROM stages
                        WHERE stages.application = tasks.application AND id = stage AND stages.attempt = tasks.attempt)""", old);
        }
    }

    void pruneTasks(long lastSerial) {
        if (lastSerial > retention.tasks()) {
            database.update("DELETE FROM tasks WHERE serial <= ?", lastSerial - retention.tasks());
        }
    }

    void pruneApplications() {
        List<String> surplus = database.query(
                "SELECT id FROM applications WHERE ended IS NOT NULL ORDER BY ended DESC, id DESC OFFSET ? ROWS",
                (row, unused) -> row.getString("id"),
                retention.applications());
        for (String id : surplus) {
            Table.ALL.forEach(table -> table.delete(database, id));
            database.update("DELETE FROM applications WHERE id = ?", id);
        }
    }
}
