package dev.iskra.engine.operator;

import dev.iskra.engine.keys.KeyTable;
import dev.iskra.engine.shuffle.KeyedInput;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An input's values by key. Keys are in the order of their arrival, and so are each key's values. */
final class Groups {
    private static final long FREE_USES_PER_VALUE = 8;

    final KeyTable keys = new KeyTable();
    private final KeyedInput input;

    /** The handles of key {@code n} are those from {@code starts[n]} up to {@code starts[n + 1]}. */
    private final int[] starts;

    private final long[] handles;
    private @Nullable Object @Nullable [] decoded;
    private long uses;

    Groups(KeyedInput input) throws Exception {
        this.input = input;
        int[] owners = new int[64];
        long[] arrived = new long[64];
        int count = 0;
        for (; input.advance(); count++) {
            if (count == owners.length) {
                owners = Arrays.copyOf(owners, Math.multiplyExact(2, count));
                arrived = Arrays.copyOf(arrived, owners.length);
            }
            owners[count] = numberOfKey();
            arrived[count] = input.hold();
        }
        starts = new int[keys.size() + 1];
        for (int i = 0; i < count; i++) {
            starts[owners[i]]++;
        }
        for (int number = 1; number < starts.length; number++) {
            starts[number] += starts[number - 1];
        }
        handles = new long[count];
        for (int i = count - 1; i >= 0; i--) {
            handles[--starts[owners[i]]] = arrived[i];
        }
    }

    /** Where the key's values start among all values. They end where the next key's start. */
    int start(int number) {
        return starts[number];
    }

    @Nullable
    Object value(int index) throws Exception {
        return input.held(handles[index]);
    }

    /** For a value that may be wanted many times: once values prove to repeat, they are decoded only once. */
    @Nullable
    Object sharedValue(int index) throws Exception {
        if (decoded == null) {
            if (++uses <= FREE_USES_PER_VALUE * handles.length) {
                return value(index);
            }
            decoded = new Object[handles.length];
        }
        if (decoded[index] == null) {
            decoded[index] = value(index);
        }
        return decoded[index];
    }

    private int numberOfKey() throws Exception {
        int hash = input.hash();
        int number = keys.find(input.key(), hash);
        return number != KeyTable.ABSENT ? number : keys.add(input.ownKey(), hash);
    }
}
