package dev.iskra.engine.operator;

import dev.iskra.engine.keys.KeyOrder;
import java.util.List;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;

/** The operators that boil a partition down to a few records, which an action then collects. */
public final class Summaries {
    private Summaries() {}

    public static Operator folded(ZeroValue zero, Function2<@Nullable Object, @Nullable Object, ?> merge) {
        return (inputs, task) -> Loops.folding(inputs.records(0), merge, task, new @Nullable Object[] {
            zero.value().get()
        });
    }

    public static Operator reduced(Function2<?, ?, ?> merge) {
        return (inputs, task) -> Loops.folding(inputs.records(0), merge, task, new Object[0]);
    }

    /** The first {@code limit} records in the order, sorted; of equal ones, the earlier. */
    public static Operator least(int limit, KeyOrder order) {
        return (inputs, task) ->
                task.callSites().create(Cursor.class, LeastLoop.class, inputs.records(0), limit, order, task.copier());
    }

    public static void keepLeast(List<@Nullable Object> records, int limit, KeyOrder order) {
        records.sort(order::compare);
        records.subList(Math.min(limit, records.size()), records.size()).clear();
    }
}
