package dev.iskra.catalogservice;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads the history, newest first. */
@Component
final class HistoryReader {
    private final JdbcClient database;

    HistoryReader(JdbcClient database) {
        this.database = database;
    }

    List<ApplicationView> applications(Set<ApplicationView.Status> statuses, int limit) {
        return database.sql("""
                        SELECT * FROM applications WHERE (ended IS NULL AND :running) OR (ended IS NOT NULL AND :completed)
                        ORDER BY started DESC, id DESC LIMIT :limit""")
                .param("running", statuses.contains(ApplicationView.Status.RUNNING))
                .param("completed", statuses.contains(ApplicationView.Status.COMPLETED))
                .param("limit", limit)
                .query((row, unused) -> ApplicationView.of(row))
                .list();
    }

    Optional<ApplicationView> application(String id) {
        return database.sql("SELECT * FROM applications WHERE id = ?")
                .param(id)
                .query((row, unused) -> ApplicationView.of(row))
                .optional();
    }

    List<JobView> jobs(String application, Set<JobView.Status> statuses) {
        return database
                .sql("SELECT * FROM jobs WHERE application = ? ORDER BY id DESC")
                .param(application)
                .query((row, unused) -> JobView.of(row))
                .list()
                .stream()
                .filter(job -> statuses.contains(job.status()))
                .toList();
    }
}
