package dev.iskra.engine.operator;

import dev.iskra.engine.spill.Buckets;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Gives each key a list of its values. */
public final class GroupByKey implements Operator {
    private static final long serialVersionUID = 1;

    @Override
    public Cursor open(Inputs inputs, Task task) throws Exception {
        Groups groups = new Groups(inputs.pairs(0), task);
        if (!groups.isWhole()) {
            Buckets buckets = new Buckets(task);
            groups.moveTo(buckets, 0);
            return new SpilledGroups(buckets, 1, task);
        }
        return new NumberedCursor(groups.keys.size(), task, groups::release) {
            @Override
            Object record(int number) throws Exception {
                return new Tuple2<@Nullable Object, Object>(groups.keys.key(number), groups.values(number, true));
            }
        };
    }
}
