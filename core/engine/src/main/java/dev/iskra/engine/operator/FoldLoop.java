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
    public long into(Folded table, int enoughMarks) throws Exception {
        long pairs = 0;
        for (int room = enoughMarks - table.marks(); !ended && room > 0; room = enoughMarks - table.marks()) {
            // It stops at the very pair that makes enough, so the size of the batches leaves no trace.
            int count = stageBatch(table.keys, Math.min(room, table.batchLimit()));
            pairs += count;
            if (table.hasSpilled()) {
                table.postpone(values, count);
            } else {
                table.keys.prefetch(count);
                foldBatch(table, count);
                table.fitInMemory(pairs);
            }
        }
        return pairs;
    }

    @Override
    public boolean hasEnded() {
        return ended;
    }

    private int stageBatch(KeyTable keys, int limit) throws Exception {
        int count = 0;
        while (input.advance()) {
            // The function may change or keep either argument.
            values[count] = input.ownValue();
            if (!keys.stage(count++, input.key()) || count == limit) {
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
