package dev.iskra.catalogservice.history;

import static java.util.Objects.requireNonNullElse;

import dev.iskra.protocol.Event;
import dev.iskra.protocol.events.Notice;
import java.sql.Types;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.SqlParameterValue;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Applies batches of events, each in one transaction. An event that is not past its application's position changes nothing. */
@Component
public final class HistoryWriter {
    private static final Logger LOG = LoggerFactory.getLogger(HistoryWriter.class);

    private final JdbcTemplate database;
    private final TransactionTemplate transaction;
    private final Retention retention;
    private final Pruner pruner;
    private final Bookmarks bookmarks;

    HistoryWriter(JdbcTemplate database, TransactionTemplate transaction, Retention retention, Bookmarks bookmarks) {
        this.database = database;
        this.transaction = transaction;
        this.retention = retention;
        this.bookmarks = bookmarks;
        pruner = new Pruner(database, retention);
    }

    /** {@code nextOffsets} tells, by partition, where the events end. */
    public synchronized void record(List<Notice> notices, Map<Integer, Long> nextOffsets) {
        transaction.executeWithoutResult(unused -> {
            AtomicLong taskSerials = new AtomicLong(
                    requireNonNullElse(database.queryForObject("SELECT MAX(serial) FROM tasks", Long.class), 0L));
            notices.stream()
                    .collect(Collectors.groupingBy(
                            notice -> notice.event().application(), LinkedHashMap::new, Collectors.toList()))
                    .forEach((id, own) -> apply(
                            new Ledger(database, find(id, own.get(0)), retention, taskSerials::incrementAndGet), own));
            pruner.pruneTasks(taskSerials.get());
            if (notices.stream().anyMatch(notice -> notice.event() instanceof Event.ApplicationEnded)) {
                pruner.pruneApplications();
            }
            nextOffsets.forEach(bookmarks::move);
        });
        if (isH2()) {
            // H2 would write the commit half a second later, too late for a full disk to fail this batch.
            database.execute("CHECKPOINT");
        }
    }

    /** One whose start has left the topic is nameless, and starts with its first event. */
    private ApplicationRecord find(String id, Notice first) {
        return HistoryReader.find(database, id)
                .orElseGet(() -> new ApplicationRecord(id, first.event().time()));
    }

    private void apply(Ledger ledger, List<Notice> notices) {
        ApplicationRecord application = ledger.application;
        for (Notice notice : notices) {
            try {
                if (application.end == null && application.advanceTo(notice)) {
                    ledger.apply(notice.event());
                }
            } catch (DataAccessException e) {
                throw e;
            } catch (RuntimeException e) {
                // It would throw at every try, and hold up all history for good.
                LOG.warn("Skipped an event of {} that cannot be applied", application.id, e);
            }
        }
        ledger.save();
        Object[] row = {
            Bodies.write(application),
            new SqlParameterValue(Types.BIGINT, application.end == null ? null : application.end.time()),
            application.started,
            application.id
        };
        if (database.update("UPDATE applications SET body = ?, ended = ?, started = ? WHERE id = ?", row) == 0) {
            database.update("INSERT INTO applications (body, ended, started, id) VALUES (?, ?, ?, ?)", row);
        }
        pruner.pruneWithin(application);
    }

    private boolean isH2() {
        ConnectionCallback<String> product =
                connection -> connection.getMetaData().getDatabaseProductName();
        return "H2".equals(database.execute(product));
    }
}
