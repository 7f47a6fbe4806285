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
    private static final int KEYS_BEFORE_FLUSH = 1 << 18;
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
        ShuffleWriter writer = new ShuffleWriter(partitioning, task.newEncoder(), task.blocks(), task.block(), probe);
        if (aggregator == null || !combine(aggregator.open(input, task), writer)) {
            Object first = aggregator == null ? Aggregator.Unchanged.INSTANCE : aggregator.first(task);
            task.callSites()
                    .create(Drain.class, WriteLoop.class, input, first, writer)
                    .run();
        }
        return new Outcome.WroteShuffle(writer.finish());
    }

    /** Returns whether it got to the end of the input; it stops when keys repeat too rarely to pay for the table. */
    private static boolean combine(Fold fold, ShuffleWriter writer) throws Exception {
        while (true) {
            Folded table = new Folded();
            long pairs = fold.into(table, KEYS_BEFORE_FLUSH);
            int keys = table.keys.size();
            for (int number = 0; number < keys; number++) {
                writer.write(table.keys.key(number), table.get(number));
            }
            if (fold.hasEnded() || pairs < MIN_PAIRS_PER_KEY * keys) {
                return fold.hasEnded();
            }
        }
    }
}
