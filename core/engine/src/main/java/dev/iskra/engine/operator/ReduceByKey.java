package dev.iskra.engine.operator;

import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Folds each key's values into one. */
public final class ReduceByKey implements Operator {
    private static final long serialVersionUID = 1;

    private final Aggregator aggregator;

    public ReduceByKey(Aggregator aggregator) {
        this.aggregator = aggregator;
    }

    @Override
    public Cursor open(Inputs inputs, Task task) throws Exception {
        Folded table = new Folded();
        aggregator.open(inputs.pairs(0), task).into(table, Integer.MAX_VALUE);
        return new NumberedCursor(table.keys.size(), task) {
            @Override
            Object record(int number) {
                return new Tuple2<@Nullable Object, @Nullable Object>(table.keys.key(number), table.get(number));
            }
        };
    }
}
