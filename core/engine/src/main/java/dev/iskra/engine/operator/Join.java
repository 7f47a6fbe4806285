package dev.iskra.engine.operator;

import dev.iskra.engine.spill.Buckets;

/** An inner join, which builds a table of one side and streams the other past it. */
public final class Join implements Operator {
    private static final long serialVersionUID = 1;

    @Override
    public Cursor open(Inputs inputs, Task task) throws Exception {
        // The choice sets the rows' order, so it rests on the data alone. A side that is not shuffled would have to
        // be copied to be kept.
        long leftBytes = inputs.shuffledBytes(0);
        long rightBytes = leftBytes < 0 ? -1 : inputs.shuffledBytes(1);
        boolean buildLeft = leftBytes >= 0 && (rightBytes < 0 || leftBytes < rightBytes);
        Groups built = new Groups(inputs.pairs(buildLeft ? 0 : 1), task);
        if (built.isWhole()) {
            return task.callSites()
                    .create(Cursor.class, JoinCursor.class, inputs.pairs(buildLeft ? 1 : 0), built, buildLeft, task);
        }
        Buckets buckets = new Buckets(task);
        built.moveTo(buckets, SpilledJoin.BUILT);
        buckets.addRest(SpilledJoin.STREAMED, inputs.pairs(buildLeft ? 1 : 0));
        return new SpilledJoin(buckets, buildLeft, task);
    }
}
