package dev.iskra.engine.operator;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.keys.Collisions;
import dev.iskra.engine.keys.KeyTable;
import dev.iskra.engine.memory.SampledSize;
import dev.iskra.engine.memory.TaskMemory;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * One value for each key, in the order in which the keys arrived. While all are numbers of one type they are kept
 * unboxed beside their keys, which spares each fold a cache miss and the GC a live object per key.
 */
final class Folded {
    private static final int LARGE_VALUE_BYTES = 16 << 10;
    private static final int PAIRS_BETWEEN_SIZINGS = 64;

    KeyTable keys;

    private final Aggregator aggregator;
    private final boolean countsMarks;
    private final Task task;
    private final Collisions collisions;
    private final TaskMemory.Reservation reservation;
    private final SampledSize keySize;
    private final SampledSize valueSize;
    private long nextSizing;

    /** One at a time until values prove to be small. */
    private int batchLimit = 1;

    private @Nullable SpilledFold spilled;

    /** Integer, Long or Double; null once the values are in {@link #objects}. */
    private @Nullable Class<?> unboxed;

    private @Nullable Object[] objects = new Object[0];

    /** Unless it {@code countsMarks}, it has none as far as {@link #marks} tells. */
    Folded(Aggregator aggregator, boolean countsMarks, Task task) {
        collisions = new Collisions(task.codecs());
        keys = new KeyTable(collisions);
        this.aggregator = aggregator;
        this.countsMarks = countsMarks;
        this.task = task;
        reservation = task.memory().reserve();
        keySize = new SampledSize(task.memory());
        valueSize = new SampledSize(task.memory());
    }

    /** See {@link KeyTable#marks}. */
    int marks() {
        return !countsMarks ? 0 : spilled == null ? keys.marks() : spilled.marks();
    }

    int batchLimit() {
        return batchLimit;
    }

    boolean hasSpilled() {
        return spilled != null;
    }

    /** Spills if it has outgrown its memory with the {@code pairs} that it has taken so far. */
    void fitInMemory(long pairs) throws Exception {
        if (pairs >= nextSizing || keys.isFull()) {
            resize(pairs);
        }
    }

    /** Once it has spilled: keeps the staged keys' values, to be folded at the end. */
    void postpone(@Nullable Object[] values, int count) throws Exception {
        for (int i = 0; i < count; i++) {
            requireNonNull(spilled).addValue(keys.stagedKey(i), values[i]);
        }
    }

    /** Each key with its value. Frees the memory at its end. */
    Cursor pairs() throws Exception {
        if (spilled != null) {
            return spilled.pairs(aggregator);
        }
        return new NumberedCursor(keys.size(), task, this::clear) {
            @Override
            Object record(int number) {
                return new Tuple2<@Nullable Object, @Nullable Object>(keys.key(number), get(number));
            }
        };
    }

    /** For the key that was added last. */
    void setFirst(int number, @Nullable Object value) {
        if (number == 0 && (value instanceof Integer || value instanceof Long || value instanceof Double)) {
            unboxed = value.getClass();
        }
        if (unboxed == null && number == objects.length) {
            objects = Arrays.copyOf(objects, 16 + 2 * number);
        }
        set(number, value);
    }

    @Nullable
    Object get(int number) {
        if (unboxed == null) {
            return objects[number];
        }
        long bits = keys.payload(number);
        if (unboxed == Integer.class) {
            return Integer.valueOf((int) bits);
        }
        if (unboxed == Long.class) {
            return Long.valueOf(bits);
        }
        return Double.valueOf(Double.longBitsToDouble(bits));
    }

    void set(int number, @Nullable Object value) {
        if (unboxed == Integer.class && value instanceof Integer boxed) {
            keys.setPayload(number, boxed);
        } else if (unboxed == Long.class && value instanceof Long boxed) {
            keys.setPayload(number, boxed);
        } else if (unboxed == Double.class && value instanceof Double boxed) {
            keys.setPayload(number, Double.doubleToRawLongBits(boxed));
        } else {
            if (unboxed != null) {
                boxAll();
            }
            objects[number] = value;
        }
    }

    private void boxAll() {
        objects = new Object[keys.size()];
        for (int number = 0; number < objects.length; number++) {
            objects[number] = get(number);
        }
        unboxed = null;
    }

    private void resize(long pairs) throws Exception {
        long valueBytes = unboxed != null ? 0 : valueSize.of(objects, keys.size(), pairs);
        boolean small = unboxed != null || (valueBytes > 0 && valueBytes < (long) LARGE_VALUE_BYTES * keys.size());
        batchLimit = small ? KeyTable.BATCH : 1;
        nextSizing = pairs + (small ? Math.min(pairs, PAIRS_BETWEEN_SIZINGS) : 1);
        // Spilling one key would only move its value to the disk and back.
        if (keys.isFull() || (!reservation.growTo(keys.bytes(keySize) + valueBytes) && keys.size() > 1)) {
            spilled = new SpilledFold(countsMarks, task);
            for (int number = 0; number < keys.size(); number++) {
                spilled.addFolded(keys.key(number), get(number));
            }
            clear();
        }
    }

    private void clear() {
        keys = new KeyTable(collisions);
        objects = new Object[0];
        reservation.release();
    }
}
