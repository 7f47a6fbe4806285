package dev.iskra.engine.operator;

import dev.iskra.engine.keys.KeyTable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One value for each key, in the order in which the keys arrived. */
final class Folded {
    final KeyTable keys = new KeyTable();

    @Nullable
    Object[] values = new Object[16];

    void add(@Nullable Object key, int hash, @Nullable Object value) {
        int number = keys.add(key, hash);
        if (number == values.length) {
            values = Arrays.copyOf(values, 2 * number);
        }
        values[number] = value;
    }
}
