package dev.iskra.engine.operator;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.PageWriter;
import dev.iskra.engine.keys.Collisions;
import dev.iskra.engine.keys.KeyTable;
import dev.iskra.engine.spill.Buckets;
import dev.iskra.engine.spill.RecordSorter;
import dev.iskra.engine.spill.SortedRecords;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * A fold that has outgrown its memory. It keeps what was folded by then and every later value as it came, and folds
 * those at the end: so each key's values meet in the same order, and the keys leave in the same order, as in memory.
 */
final class SpilledFold {
    private static final int FOLDED = 0;
    private static final int VALUE = 1;

    private final Task task;
    private final Collisions collisions;
    private final Buckets buckets;
    private final @Nullable KeyTable marks;

    private static final class Entry {
        final long arrival;
        final @Nullable Object key;

        @Nullable
        Object value;

        Entry(long arrival, @Nullable Object key, @Nullable Object value) {
            this.arrival = arrival;
            this.key = key;
            this.value = value;
        }
    }

    SpilledFold(boolean countsMarks, Task task) {
        this.task = task;
        buckets = new Buckets(task);
        collisions = new Collisions(task.codecs());
        marks = countsMarks ? new KeyTable(collisions) : null;
    }

    int marks() {
        return requireNonNull(marks).size();
    }

    void addFolded(@Nullable Object key, @Nullable Object value) throws Exception {
        add(FOLDED, key, value);
    }

    void addValue(@Nullable Object key, @Nullable Object value) throws Exception {
        add(VALUE, key, value);
    }

    Cursor pairs(Aggregator aggregator) throws Exception {
        RecordSorter byArrival = RecordSorter.byRank(3, task);
        PageWriter results = new PageWriter(task.newEncoder(), byArrival::add);
        buckets.visit(new Folding(aggregator.first(task), aggregator.merge, results, collisions));
        results.flush();
        SortedRecords sorted = byArrival.finish();
        return () -> {
            Decoder record = sorted.next();
            if (record == null) {
                return Cursor.END;
            }
            record.skip();
            return new Tuple2<@Nullable Object, @Nullable Object>(record.read(), record.read());
        };
    }

    private void add(int kind, @Nullable Object key, @Nullable Object value) throws Exception {
        buckets.add(kind, key).write(value);
        if (marks != null) {
            marks.stage(0, KeyTable.markOf(key));
            if (marks.find(0) == KeyTable.ABSENT) {
                marks.add(0, () -> null);
            }
        }
    }

    private static final class Folding implements Buckets.Visitor {
        private final Function<@Nullable Object, ?> first;
        private final Function2<@Nullable Object, @Nullable Object, ?> merge;
        private final PageWriter results;
        private final Collisions collisions;
        private final List<Entry> bucket = new ArrayList<>();

        @SuppressWarnings("unchecked")
        Folding(
                Function<@Nullable Object, ?> first,
                Function2<?, ?, ?> merge,
                PageWriter results,
                Collisions collisions) {
            this.collisions = collisions;
            this.first = first;
            this.merge = (Function2<@Nullable Object, @Nullable Object, ?>) merge;
            this.results = results;
        }

        @Override
        public void pair(long arrival, int kind, @Nullable Object key, Decoder encoded) throws Exception {
            Object value = encoded.read();
            for (Entry entry : bucket) {
                if (collisions.areEqual(key, entry.key)) {
                    entry.value = merge.call(entry.value, value);
                    return;
                }
            }
            bucket.add(new Entry(arrival, key, kind == FOLDED ? value : first.call(value)));
        }

        @Override
        public void endBucket() throws Exception {
            for (Entry entry : bucket) {
                results.startRecord();
                results.write(entry.arrival);
                results.write(entry.key);
                results.write(entry.value);
            }
            bucket.clear();
        }
    }
}
