package dev.iskra.engine.operator;

import dev.iskra.engine.keys.KeyTable;
import dev.iskra.engine.shuffle.KeyedInput;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;

/** A template of {@link CallSites}. */
final class FoldLoop implements Fold {
    private final KeyedInput input;
    private final Function<@Nullable Object, ?> first;
    private final Function2<@Nullable Object, @Nullable Object, ?> merge;
    private final @Nullable Object[] values = new Object[KeyTable.BATCH];
    private boolean ended;

    FoldLoop(
            KeyedInput input,
            Function<@Nullable Object, ?> first,
            Function2<@Nullable Object, @Nullable Object, ?> merge) {
        this.input = input;
        this.first = first;
        this.merge = merge;
    }

    @Override
    public long into(Folded table, int enoughKeys) throws Exception {
        long pairs = 0;
        while (!ended && table.keys.size() < enoughKeys) {
            int count = stageBatch(table.keys);
            table.keys.prefetch(count);
            foldBatch(table, count);
            pairs += count;
        }
        return pairs;
    }

    @Override
    public boolean hasEnded() {
        return ended;
    }

    private int stageBatch(KeyTable keys) throws Exception {
        int count = 0;
        while (input.advance()) {
            // The function may change or keep either argument.
            values[count] = input.ownValue();
            if (!keys.stage(count++, input.key())) {
                return count;
            }
        }
        ended = true;
        return count;
    }

    private void foldBatch(Folded table, int count) throws Exception {
        for (int i = 0; i < count; i++) {
            int number = table.keys.find(i);
            if (number == KeyTable.ABSENT) {
                table.setFirst(table.keys.add(i, input), first.call(values[i]));
            } else {
                table.set(number, merge.call(table.get(number), values[i]));
            }
        }
    }
}
