package dev.iskra.engine.operator;

import dev.iskra.engine.keys.KeyTable;
import dev.iskra.engine.shuffle.KeyedInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An input's values by key. Keys are in the order of their arrival, and so are each key's values. */
final class Groups {
    private static final long FREE_USES_PER_VALUE = 8;

    /** A key's payload is where its values start among all values, and where they end. */
    final KeyTable keys = new KeyTable();

    private final KeyedInput input;
    private long[] handles = new long[KeyTable.BATCH];
    private final long[] firstHandles = new long[KeyTable.BATCH];
    private int count;
    private boolean ended;
    private @Nullable Object @Nullable [] decoded;
    private long uses;

    Groups(KeyedInput input) throws Exception {
        this.input = input;
        int[] owners = new int[handles.length];
        for (int staged = stageBatch(); staged > 0; staged = ended ? 0 : stageBatch()) {
            if (owners.length < handles.length) {
                owners = Arrays.copyOf(owners, handles.length);
            }
            numberBatch(staged, owners);
        }
        orderByKey(owners);
    }

    int start(int number) {
        return (int) (keys.payload(number) >>> 32);
    }

    int end(int number) {
        return (int) keys.payload(number);
    }

    /** Finds the number of each staged key, and prefetches its first value. */
    void findAll(int staged, int[] numbers) {
        keys.prefetch(staged);
        for (int i = 0; i < staged; i++) {
            numbers[i] = keys.find(i);
        }
        int found = 0;
        for (int i = 0; i < staged && staged > 1; i++) {
            if (numbers[i] != KeyTable.ABSENT) {
                firstHandles[found++] = handles[start(numbers[i])];
            }
        }
        input.prefetch(firstHandles, 0, found);
    }

    int find(@Nullable Object key) {
        keys.stage(0, key);
        return keys.find(0);
    }

    /** {@code inTurn} says that the next key's values come next, so that those ahead are worth prefetching. */
    List<@Nullable Object> values(int number, boolean inTurn) throws Exception {
        int end = end(number);
        List<@Nullable Object> values = new ArrayList<>(end - start(number));
        for (int index = start(number); index < end; index++) {
            if (inTurn && index % KeyTable.BATCH == 0) {
                input.prefetch(handles, index, Math.min(count, index + KeyTable.BATCH));
            }
            values.add(input.held(handles[index]));
        }
        return values;
    }

    /** For a value that may be wanted many times: once values prove to repeat, they are decoded only once. */
    @Nullable
    Object sharedValue(int index) throws Exception {
        if (decoded == null) {
            if (++uses <= FREE_USES_PER_VALUE * count) {
                return input.held(handles[index]);
            }
            decoded = new Object[count];
        }
        if (decoded[index] == null) {
            decoded[index] = input.held(handles[index]);
        }
        return decoded[index];
    }

    private int stageBatch() throws Exception {
        if (count + KeyTable.BATCH > handles.length) {
            handles = Arrays.copyOf(handles, Math.multiplyExact(2, handles.length));
        }
        int staged = 0;
        while (input.advance()) {
            handles[count + staged] = input.hold();
            if (!keys.stage(staged++, input.key())) {
                return staged;
            }
        }
        ended = true;
        return staged;
    }

    private void numberBatch(int staged, int[] owners) throws Exception {
        keys.prefetch(staged);
        for (int i = 0; i < staged; i++) {
            int number = keys.find(i);
            owners[count++] = number != KeyTable.ABSENT ? number : keys.add(i, input);
        }
    }

    /** A counting sort. */
    private void orderByKey(int[] owners) {
        int[] next = new int[keys.size()];
        for (int i = 0; i < count; i++) {
            next[owners[i]]++;
        }
        for (int number = 0, start = 0; number < next.length; number++) {
            int end = start + next[number];
            keys.setPayload(number, ((long) start << 32) | end);
            next[number] = start;
            start = end;
        }
        long[] ordered = new long[count];
        for (int i = 0; i < count; i++) {
            ordered[next[owners[i]]++] = handles[i];
        }
        handles = ordered;
    }
}
