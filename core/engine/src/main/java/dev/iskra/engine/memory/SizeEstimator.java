package dev.iskra.engine.memory;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Estimates the heap that records take from a sample of them, and of the elements of their collections. */
public final class SizeEstimator {
    /** A collection whose elements are not on the heap. */
    public interface Offloaded {}

    private static final int SAMPLE = 64;
    private static final int HEADER_BYTES = 12;
    private static final int REFERENCE_BYTES = 4;
    private static final int MAP_ENTRY_BYTES = 40;

    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            long bytes = HEADER_BYTES;
            List<Field> references = new ArrayList<>();
            for (Class<?> level = type; level != null; level = level.getSuperclass()) {
                for (Field field : level.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers())) {
                        bytes += widthOf(field.getType());
                        if (!field.getType().isPrimitive() && field.trySetAccessible()) {
                            references.add(field);
                        }
                    }
                }
            }
            return new Layout(aligned(bytes), references);
        }
    };

    private record Layout(long bytes, List<Field> references) {}

    /** An object that stands for {@code weight} like it. */
    private record Visit(Object object, double weight) {}

    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Visit> pending = new ArrayDeque<>();

    private final Predicate<Object> shared;

    private SizeEstimator(Predicate<Object> shared) {
        this.shared = shared;
    }

    public static long of(List<@Nullable Object> records) {
        return of(records, object -> false);
    }

    /** Leaves out the {@code shared} objects, which stay on the heap whatever becomes of the records. */
    static long of(List<@Nullable Object> records, Predicate<Object> shared) {
        SizeEstimator estimator = new SizeEstimator(shared);
        if (records.size() <= 2 * SAMPLE) {
            records.forEach(record -> estimator.plan(record, 1));
            return (long) estimator.walk(Long.MAX_VALUE) + (long) REFERENCE_BYTES * records.size();
        }
        // The first sample pays, once, for what records share; the second shows what each adds.
        double stride = records.size() / (2.0 * SAMPLE);
        double[] bytes = new double[2];
        for (int pass = 0; pass < 2; pass++) {
            for (int i = pass; i < 2 * SAMPLE; i += 2) {
                estimator.plan(records.get((int) (i * stride)), 1);
            }
            bytes[pass] = estimator.walk(Long.MAX_VALUE);
        }
        return (long) (bytes[0] + bytes[1] / SAMPLE * (records.size() - SAMPLE))
                + (long) REFERENCE_BYTES * records.size();
    }

    /** Looks no further than it must. */
    public static boolean exceeds(@Nullable Object value, long bytes) {
        SizeEstimator estimator = new SizeEstimator(object -> false);
        estimator.plan(value, 1);
        return estimator.walk(bytes) > (double) bytes;
    }

    private void plan(@Nullable Object object, double weight) {
        boolean ownsNothing = object instanceof Class
                || object instanceof ClassLoader
                || object instanceof Enum
                || object instanceof Offloaded;
        if (object != null && !ownsNothing && !shared.test(object) && seen.add(object)) {
            pending.push(new Visit(object, weight));
        }
    }

    private double walk(long enough) {
        double bytes = 0;
        while (!pending.isEmpty() && bytes <= (double) enough) {
            Visit visit = pending.pop();
            bytes += visit.weight() * measure(visit.object(), visit.weight());
        }
        return bytes;
    }

    /** Returns the object's own bytes, and plans a visit to what it refers to. */
    private long measure(Object object, double weight) {
        Class<?> type = object.getClass();
        if (object instanceof String text) {
            boolean wide = text.chars().limit(SAMPLE).anyMatch(unit -> unit > 0xFF);
            return 24 + aligned(16 + (wide ? 2L : 1L) * text.length());
        }
        if (type.isArray()) {
            if (object instanceof Object[] elements) {
                planSome(Arrays.asList(elements), weight);
            }
            return aligned(16 + (long) widthOf(type.getComponentType()) * Array.getLength(object));
        }
        Layout layout = LAYOUTS.get(type);
        for (Field field : layout.references()) {
            try {
                plan(field.get(object), weight);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
        // The JDK's collections keep their fields closed, so they are measured through their elements.
        if (object instanceof Map<?, ?> map) {
            planSome(map.keySet(), weight);
            planSome(map.values(), weight);
            return layout.bytes() + (long) MAP_ENTRY_BYTES * map.size();
        }
        if (object instanceof Collection<?> elements) {
            planSome(elements, weight);
            long each = object instanceof java.util.RandomAccess ? REFERENCE_BYTES : MAP_ENTRY_BYTES;
            return layout.bytes() + 16 + each * elements.size();
        }
        return layout.bytes() + hiddenBytes(object);
    }

    /** The arrays that other classes of the JDK keep in closed fields. */
    private static long hiddenBytes(Object object) {
        if (object instanceof StringBuilder text) {
            return text.capacity();
        }
        if (object instanceof BitSet bits) {
            return bits.size() / Byte.SIZE;
        }
        if (object instanceof BigInteger number) {
            return 16L + number.bitLength() / Byte.SIZE;
        }
        return object instanceof ByteBuffer buffer ? buffer.capacity() : 0;
    }

    private void planSome(Collection<?> elements, double weight) {
        int taken = Math.min(SAMPLE, elements.size());
        Iterator<?> iterator = elements.iterator();
        for (int i = 0; i < taken && iterator.hasNext(); i++) {
            plan(iterator.next(), weight * elements.size() / taken);
        }
    }

    private static int widthOf(Class<?> type) {
        if (type == long.class || type == double.class) {
            return 8;
        }
        if (type == byte.class || type == boolean.class) {
            return 1;
        }
        return type == short.class || type == char.class ? 2 : 4;
    }

    private static long aligned(long bytes) {
        return (bytes + 7) & ~7L;
    }
}
