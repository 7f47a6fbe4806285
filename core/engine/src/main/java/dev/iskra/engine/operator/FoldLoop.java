package dev.iskra.engine.operator;

import dev.iskra.engine.keys.KeyTable;
import dev.iskra.engine.shuffle.KeyedInput;
import org.apache.spark.api.java.function.Function2;
import org.jspecify.annotations.Nullable;

/** A template of {@link CallSites}. */
final class FoldLoop implements Fold {
    private final KeyedInput input;
    private final Function2<@Nullable Object, @Nullable Object, ?> merge;

    FoldLoop(KeyedInput input, Function2<@Nullable Object, @Nullable Object, ?> merge) {
        this.input = input;
        this.merge = merge;
    }

    @Override
    public long into(Folded table, int maxKeys) throws Exception {
        long pairs = 0;
        while (table.keys.size() < maxKeys && foldNext(table)) {
            pairs++;
        }
        return pairs;
    }

    private boolean foldNext(Folded table) throws Exception {
        if (!input.advance()) {
            return false;
        }
        int hash = input.hash();
        int number = table.keys.find(input.key(), hash);
        // The function may change or keep either argument.
        Object value = input.ownValue();
        if (number == KeyTable.ABSENT) {
            table.add(input.ownKey(), hash, value);
        } else {
            table.values[number] = merge.call(table.values[number], value);
        }
        return true;
    }
}
