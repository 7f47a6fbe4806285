package dev.iskra.catalogservice.history;

import dev.iskra.protocol.events.Notice;
import java.util.List;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.transaction.support.TransactionTemplate;

/** The real tables in memory, without a broker or a server. */
public final class MemoryHistory {
    public final HistoryReader reader;
    private final HistoryWriter writer;

    public MemoryHistory() {
        DriverManagerDataSource source = new DriverManagerDataSource("jdbc:h2:mem:history;DB_CLOSE_DELAY=-1");
        Flyway.configure().dataSource(source).load().migrate();
        JdbcTemplate database = new JdbcTemplate(source);
        reader = new HistoryReader(database);
        writer = new HistoryWriter(
                database,
                new TransactionTemplate(new DataSourceTransactionManager(source)),
                new Retention(1000, 1000, 1000, 100_000, 1_000_000),
                new Bookmarks(JdbcClient.create(source), null));
    }

    public void record(List<Notice> notices) {
        writer.record(notices, Map.of());
    }
}
