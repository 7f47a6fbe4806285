package dev.iskra.catalogservice.history;

import dev.iskra.protocol.events.Notice;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.transaction.support.TransactionTemplate;

/** The real tables in H2, without a broker or a server. */
public final class PlainHistory {
    public final JdbcTemplate database;
    public final HistoryReader reader;
    public final HistoryWriter writer;

    /** {@code place} is {@code mem:NAME} or {@code file:PATH}. */
    public PlainHistory(String place) {
        DriverManagerDataSource source = new DriverManagerDataSource("jdbc:h2:" + place + ";DB_CLOSE_DELAY=-1");
        new Schema().migrate(Flyway.configure().dataSource(source).load());
        database = new JdbcTemplate(source);
        reader = new HistoryReader(database);
        writer = new HistoryWriter(
                database,
                new TransactionTemplate(new DataSourceTransactionManager(source)),
                new Retention(1000, 1000, 1000, 100_000, 1_000_000),
                new Bookmarks(JdbcClient.create(source), null));
    }

    /** The classes whose JSON is in the tables. */
    public static List<Class<?>> bodies() {
        return Stream.<Class<?>>concat(
                        Stream.of(ApplicationRecord.class), Table.ALL.stream().map(Table::type))
                .toList();
    }

    public void record(List<Notice> notices) {
        writer.record(notices, Map.of());
    }

    public void shutDown() {
        database.execute("SHUTDOWN COMPACT");
    }
}
