package dev.iskra.engine.operator;

import dev.iskra.engine.keys.Collisions;
import dev.iskra.engine.keys.KeyTable;
import dev.iskra.engine.memory.SampledSize;
import dev.iskra.engine.memory.TaskMemory;
import dev.iskra.engine.shuffle.KeyedInput;
import dev.iskra.engine.shuffle.ShuffleInput;
import dev.iskra.engine.spill.Buckets;
import dev.iskra.engine.spill.GroupBuilder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An input's values by key, as far as they fit in memory. Keys are in the order of their arrival, and so are each
 * key's values.
 */
final class Groups {
    private static final long FREE_USES_PER_VALUE = 8;
    private static final int MAX_BATCH_BYTES = 1 << 20;
    private static final int MAX_VALUES = 1 << 29;

    /** A handle and an owner with room to grow, and the handle once more in its final place. */
    private static final int BYTES_PER_VALUE = 32;

    /** A key's payload is where its values start among all values, and where they end. */
    KeyTable keys;

    private final KeyedInput input;
    private final Task task;
    private final Collisions collisions;
    private final TaskMemory.Reservation reservation;
    private final SampledSize keySize;
    private @Nullable GroupBuilder large;
    private long[] handles = new long[KeyTable.BATCH];
    private final long[] firstHandles = new long[KeyTable.BATCH];
    private int count;
    private boolean ended;
    private @Nullable Object @Nullable [] decoded;
    private long uses;

    Groups(KeyedInput input, Task task) throws Exception {
        collisions = new Collisions(task.codecs());
        keys = new KeyTable(collisions);
        this.input = input;
        this.task = task;
        reservation = task.memory().reserve();
        keySize = new SampledSize(task.memory());
        int[] owners = new int[handles.length];
        do {
            int staged = stageBatch();
            if (owners.length < handles.length) {
                owners = Arrays.copyOf(owners, handles.length);
            }
            numberBatch(staged, owners);
        } while (!ended && count < MAX_VALUES && !keys.isFull() && reservation.growTo(bytes()));
        orderByKey(owners);
    }

    /** If not, all that it is good for is {@link #moveTo}. */
    boolean isWhole() {
        return ended;
    }

    /** Moves what it holds, and then the rest of its input. */
    void moveTo(Buckets target, int side) throws Exception {
        for (int number = 0; number < keys.size(); number++) {
            Object key = keys.key(number);
            for (int index = start(number); index < end(number); index++) {
                prefetchInTurn(index);
                input.writeHeld(handles[index], target.add(side, key));
            }
        }
        release();
        if (!ended) {
            target.addRest(side, input);
        }
    }

    void release() {
        keys = new KeyTable(collisions);
        handles = new long[0];
        decoded = null;
        input.forgetHeld();
        reservation.release();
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
    Collection<@Nullable Object> values(int number, boolean inTurn) throws Exception {
        int end = end(number);
        int size = end - start(number);
        if (size > KeyTable.BATCH
                && input instanceof ShuffleInput
                && decodedBytes(size) > task.memory().largestRecord()) {
            return onDisk(number);
        }
        List<@Nullable Object> values = new ArrayList<>(size);
        for (int index = start(number); index < end; index++) {
            if (inTurn) {
                prefetchInTurn(index);
            }
            values.add(input.held(handles[index]));
        }
        return values;
    }

    /** For a value that may be wanted many times: once values prove to repeat, they are decoded only once. */
    @Nullable
    Object sharedValue(int index) throws Exception {
        if (decoded == null) {
            if (++uses != FREE_USES_PER_VALUE * count || !reservation.growTo(bytes() + decodedBytes(count))) {
                return input.held(handles[index]);
            }
            decoded = new Object[count];
        }
        if (decoded[index] == null) {
            decoded[index] = input.held(handles[index]);
        }
        return decoded[index];
    }

    private long bytes() {
        return input.heldBytes() + (long) BYTES_PER_VALUE * count + keys.bytes(keySize);
    }

    private long decodedBytes(int values) {
        return GroupBuilder.decodedBytes(values, input.heldBytes() / count * values);
    }

    private Collection<@Nullable Object> onDisk(int number) throws Exception {
        if (large == null) {
            large = new GroupBuilder(task);
        }
        for (int index = start(number); index < end(number); index++) {
            input.writeHeld(handles[index], large.nextOnDisk());
        }
        return large.finish();
    }

    private void prefetchInTurn(int index) {
        if (index % KeyTable.BATCH == 0) {
            input.prefetch(handles, index, Math.min(count, index + KeyTable.BATCH));
        }
    }

    private int stageBatch() throws Exception {
        if (count + KeyTable.BATCH > handles.length) {
            handles = Arrays.copyOf(handles, 2 * handles.length);
        }
        int staged = 0;
        long bytesBefore = input.heldBytes();
        while (input.advance()) {
            handles[count + staged] = input.hold();
            if (!keys.stage(staged++, input.key()) || input.heldBytes() - bytesBefore > MAX_BATCH_BYTES) {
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
