package dev.iskra.engine.operator;

import dev.iskra.engine.keys.Partitioning;
import dev.iskra.engine.shuffle.KeyProbe;
import dev.iskra.engine.shuffle.KeyedInput;
import dev.iskra.engine.shuffle.ShuffleWriter;
import dev.iskra.protocol.Outcome;
import org.jspecify.annotations.Nullable;

/** Ends a stage that feeds a shuffle. With an aggregator, it first folds the values of keys that repeat. */
public final class ShuffleWrite implements Terminal {
    private static final long serialVersionUID = 1;

    // Only counts decide when to flush and when to give up, so that the output never depends on free memory.
    private static final int MARKS_BEFORE_FLUSH = 1 << 18;
    private static final double MIN_PAIRS_PER_KEY = 1.5;

    private final Partitioning partitioning;
    private final @Nullable Aggregator aggregator;

    public ShuffleWrite(Partitioning partitioning, @Nullable Aggregator aggregator) {
        this.partitioning = partitioning;
        this.aggregator = aggregator;
    }

    @Override
    public Outcome run(Inputs inputs, Task task) throws Exception {
        KeyedInput input = inputs.pairs(0);
        KeyProbe probe = new KeyProbe(task.newEncoder(), task.owesKeyProbe());
        ShuffleWriter writer =
                new ShuffleWriter(partitioning, task.newEncoder(), task.blocks(), task.block(), probe, task.meter());
        if (aggregator == null || !combine(aggregator, input, writer, task)) {
            Object first = aggregator == null ? Aggregator.Unchanged.INSTANCE : aggregator.first(task);
            task.callSites()
                    .create(Drain.class, WriteLoop.class, input, first, writer)
                    .run();
        }
        return new Outcome.WroteShuffle(writer.finish());
    }

    /** Returns whether it got to the end of the input; it stops when keys repeat too rarely to pay for the table. */
    private static boolean combine(Aggregator aggregator, KeyedInput input, ShuffleWriter writer, Task task)
            throws Exception {
        Fold fold = aggregator.open(input, task);
        while (true) {
            Folded table = new Folded(aggregator, true, task);
            long pairs = fold.into(table, MARKS_BEFORE_FLUSH);
            long keys = 0;
            Cursor folded = table.pairs();
            for (Object record = folded.next(); record != Cursor.END; record = folded.next(), keys++) {
                writer.write(Pairs.of(record)._1(), Pairs.of(record)._2());
            }
            if (fold.hasEnded() || pairs < MIN_PAIRS_PER_KEY * keys) {
                return fold.hasEnded();
            }
        }
    }
}
