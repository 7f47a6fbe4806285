package dev.iskra.engine.operator;

import dev.iskra.engine.shuffle.KeyedInput;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.spark.api.java.function.FlatMapFunction;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;

/** The common ways to consume a cursor, most through templates of {@link CallSites}. */
public final class Loops {
    private Loops() {}

    public static KeyedInput pairs(Cursor input, Task task) throws ReflectiveOperationException {
        return task.callSites().create(KeyedInput.class, PairInput.class, input, task.copier(), task.memory());
    }

    public static long count(Cursor input, Task task) throws Exception {
        return task.callSites().create(Drain.class, CountLoop.class, input).run();
    }

    /** Returns {@link Cursor#END} for an empty input. */
    public static @Nullable Object reduce(Cursor input, Function2<?, ?, ?> merge, Task task) throws Exception {
        return folding(input, merge, task, new Object[0]).next();
    }

    static Cursor folding(Cursor input, Function2<?, ?, ?> merge, Task task, @Nullable Object[] zero)
            throws ReflectiveOperationException {
        return task.callSites().create(Cursor.class, ReduceLoop.class, input, merge, task.copier(), zero);
    }

    public static Iterator<?> iterator(Cursor input, Task task) throws ReflectiveOperationException {
        return task.callSites().create(Iterator.class, CursorIterator.class, input);
    }

    /** The records of an iterator that a user's function returned. */
    public static Cursor cursor(Iterator<?> records, Task task) throws ReflectiveOperationException {
        FlatMapFunction<Iterator<Object>, Object> itself = iterator -> iterator;
        return task.callSites()
                .create(Cursor.class, FlatMapCursor.class, new ArrayCursor(new Object[] {records}, task), itself, task);
    }

    static List<@Nullable Object> snapshots(Cursor input, Task task) throws Exception {
        List<@Nullable Object> records = new ArrayList<>();
        for (Object record = input.next(); record != Cursor.END; record = input.next()) {
            records.add(task.copier().copy(record));
        }
        return records;
    }
}
