package dev.iskra.engine.operator;

import dev.iskra.engine.keys.KeyTable;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One value for each key, in the order in which the keys arrived. While all are numbers of one type they are kept
 * unboxed beside their keys, which spares each fold a cache miss and the GC a live object per key.
 */
final class Folded {
    final KeyTable keys = new KeyTable();

    /** Integer, Long or Double; null once the values are in {@link #objects}. */
    private @Nullable Class<?> unboxed;

    private @Nullable Object[] objects = new Object[0];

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
}
