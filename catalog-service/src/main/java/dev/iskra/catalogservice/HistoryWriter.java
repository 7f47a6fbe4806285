package dev.iskra.catalogservice;

import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.Surroundings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;

/** Turns events into rows. A row is started once and ended once, so a repeated event changes nothing. */
@Component
final class HistoryWriter {
    private static final String START_APPLICATION = """
            INSERT INTO applications (id, name, user_name, started) SELECT ?, ?, ?, ?
            WHERE NOT EXISTS (SELECT 1 FROM applications WHERE id = ?)""";
    private static final String END_APPLICATION =
            "UPDATE applications SET ended = ?, end_reason = ? WHERE id = ? AND ended IS NULL";
    private static final String START_JOB = """
            INSERT INTO jobs (application, id, name, stages, tasks, started) SELECT ?, ?, ?, ?, ?, ?
            WHERE NOT EXISTS (SELECT 1 FROM jobs WHERE application = ? AND id = ?)""";
    private static final String END_JOB = """
            UPDATE jobs SET ended = ?, failure = ?, completed_tasks = ?, failed_tasks = ?
            WHERE application = ? AND id = ? AND ended IS NULL""";

    private final JdbcTemplate database;
    private final TransactionTemplate transaction;
    private final Pruner pruner;
    private final Bookmarks bookmarks;

    HistoryWriter(JdbcTemplate database, TransactionTemplate transaction, Pruner pruner, Bookmarks bookmarks) {
        this.database = database;
        this.transaction = transaction;
        this.pruner = pruner;
        this.bookmarks = bookmarks;
    }

    /** {@code nextOffsets} tells, by partition, where the events end. */
    void record(List<Event> events, Map<Integer, Long> nextOffsets) {
        transaction.executeWithoutResult(unused -> {
            writeApplications(events);
            writeJobs(events);
            pruner.pruneAfter(events);
            nextOffsets.forEach(bookmarks::move);
        });
        if (isH2()) {
            // H2 would write the commit half a second later, too late for a full disk to fail this batch.
            database.execute("CHECKPOINT");
        }
    }

    private void writeApplications(List<Event> events) {
        update(
                START_APPLICATION,
                starts(events),
                Event.ApplicationStarted.class,
                start -> row(start.application(), start.name(), start.user(), start.time(), start.application()));
        update(
                END_APPLICATION,
                events,
                Event.ApplicationEnded.class,
                end -> row(end.time(), end.reason(), end.application()));
    }

    private void writeJobs(List<Event> events) {
        update(
                START_JOB,
                events,
                Event.JobStarted.class,
                start -> row(
                        start.application(),
                        start.job(),
                        start.name(),
                        json(start.stages()),
                        start.tasks(),
                        start.time(),
                        start.application(),
                        start.job()));
        update(
                END_JOB,
                events,
                Event.JobEnded.class,
                end -> row(end.time(), end.failure(), "{}", 0, end.application(), end.job()));
    }

    /** A start for each application. One whose own has left the topic is nameless, and starts with its first event. */
    private static Collection<Event> starts(List<Event> events) {
        Map<String, Event> starts = new LinkedHashMap<>();
        for (Event event : events) {
            starts.computeIfAbsent(
                    event.application(),
                    id -> event instanceof Event.ApplicationStarted
                            ? event
                            : new Event.ApplicationStarted(id, event.time(), "", "", Surroundings.NONE));
        }
        return starts.values();
    }

    private <E> void update(
            String sql, Collection<Event> events, Class<E> kind, Function<E, @Nullable Object[]> toRow) {
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (Event event : events) {
            if (kind.isInstance(event)) {
                rows.add(toRow.apply(kind.cast(event)));
            }
        }
        database.batchUpdate(sql, rows);
    }

    /** PostgreSQL refuses NUL in text. */
    private static @Nullable Object[] row(@Nullable Object... values) {
        for (int i = 0; i < values.length; i++) {
            if (values[i] instanceof String text) {
                values[i] = text.replace('\0', '\uFFFD');
            }
        }
        return values;
    }

    private static String json(Object value) {
        return JsonMapper.shared().writeValueAsString(value);
    }

    private boolean isH2() {
        ConnectionCallback<String> product =
                connection -> connection.getMetaData().getDatabaseProductName();
        return "H2".equals(database.execute(product));
    }
}
