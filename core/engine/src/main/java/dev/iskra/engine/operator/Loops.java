package dev.iskra.engine.operator;

import dev.iskra.engine.shuffle.KeyedInput;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;

/** The templates of {@link CallSites} that other packages use. */
public final class Loops {
    private Loops() {}

    public static KeyedInput pairs(Cursor input, Task task) throws ReflectiveOperationException {
        return task.callSites().create(KeyedInput.class, PairInput.class, input, task.copier());
    }

    public static long count(Cursor input, Task task) throws Exception {
        return task.callSites().create(Drain.class, CountLoop.class, input).run();
    }

    /** Returns {@link Cursor#END} for an empty input. */
    public static @Nullable Object reduce(Cursor input, Function2<?, ?, ?> merge, Task task) throws Exception {
        return task.callSites()
                .create(Cursor.class, ReduceLoop.class, input, merge, task.copier())
                .next();
    }
}
