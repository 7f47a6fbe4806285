package dev.iskra.engine.operator;

import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Gives each key a list of its values. */
public final class GroupByKey implements Operator {
    private static final long serialVersionUID = 1;

    @Override
    public Cursor open(Inputs inputs, Task task) throws Exception {
        Groups groups = new Groups(inputs.pairs(0));
        return new NumberedCursor(groups.keys.size(), task) {
            @Override
            Object record(int number) throws Exception {
                return new Tuple2<@Nullable Object, Object>(groups.keys.key(number), groups.values(number, true));
            }
        };
    }
}
