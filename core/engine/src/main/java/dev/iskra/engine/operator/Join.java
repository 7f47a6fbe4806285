package dev.iskra.engine.operator;

import dev.iskra.engine.shuffle.KeyedInput;
import dev.iskra.engine.shuffle.ShuffleInput;

/** An inner join, which builds a table of one side and streams the other past it. */
public final class Join implements Operator {
    private static final long serialVersionUID = 1;

    @Override
    public Cursor open(Inputs inputs, Task task) throws Exception {
        KeyedInput left = inputs.pairs(0);
        KeyedInput right = inputs.pairs(1);
        // The choice sets the rows' order, so it rests on the data alone. A side that is not shuffled would have to
        // be copied to be kept.
        boolean buildLeft = left instanceof ShuffleInput shuffledLeft
                && (!(right instanceof ShuffleInput shuffledRight) || shuffledLeft.isSmallerThan(shuffledRight));
        Groups built = new Groups(buildLeft ? left : right);
        return task.callSites()
                .create(Cursor.class, JoinCursor.class, buildLeft ? right : left, built, buildLeft, task);
    }
}
