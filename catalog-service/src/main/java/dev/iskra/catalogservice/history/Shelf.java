package dev.iskra.catalogservice.history;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** The records of one table and application that a batch of events has touched. Each is read once, and written at the end. */
final class Shelf<R> {
    private final JdbcTemplate database;
    private final Table<R> table;
    private final String application;
    private final Map<List<Object>, R> touched = new LinkedHashMap<>();

    Shelf(JdbcTemplate database, Table<R> table, String application) {
        this.database = database;
        this.table = table;
        this.application = application;
    }

    /** Null if there is none, as when its start has left the topic or been pruned. */
    @Nullable
    R get(Object... key) {
        return touched.computeIfAbsent(
                whole(key),
                missing -> table.read(database, missing.toArray()).stream()
                        .findAny()
                        .orElse(null));
    }

    R put(R record, Object... key) {
        touched.put(whole(key), record);
        return record;
    }

    void delete(Object... prefix) {
        List<Object> start = whole(prefix);
        touched.keySet().removeIf(key -> key.subList(0, start.size()).equals(start));
        table.delete(database, start.toArray());
    }

    void save() {
        table.write(database, touched);
    }

    private List<Object> whole(Object[] key) {
        List<Object> whole = new ArrayList<>(1 + key.length);
        whole.add(application);
        Collections.addAll(whole, key);
        return whole;
    }
}
