package dev.iskra.engine.operator;

import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Folds each key's values into one. */
public final class ReduceByKey implements Operator {
    private static final long serialVersionUID = 1;

    private final Function2<?, ?, ?> merge;

    public ReduceByKey(Function2<?, ?, ?> merge) {
        this.merge = merge;
    }

    @Override
    public Cursor open(Inputs inputs, Task task) throws Exception {
        Folded table = new Folded();
        task.callSites()
                .create(Fold.class, FoldLoop.class, inputs.pairs(0), merge)
                .into(table, Integer.MAX_VALUE);
        return new NumberedCursor(table.keys.size(), task) {
            @Override
            Object record(int number) {
                return new Tuple2<@Nullable Object, @Nullable Object>(table.keys.key(number), table.get(number));
            }
        };
    }
}
