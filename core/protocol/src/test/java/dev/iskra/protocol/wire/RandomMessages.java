package dev.iskra.protocol.wire;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a message of any type from its declaration, so that a new kind is tested without being listed. */
final class RandomMessages {
    private static final long[] EDGES = {
        0, 1, -1, 63, 64, -65, Integer.MAX_VALUE, Integer.MIN_VALUE, Long.MAX_VALUE, Long.MIN_VALUE
    };
    private static final String[] TEXTS = {"", "a", "Искра ✨ 😀", "line\nbreak\0", "x".repeat(200)};

    final Set<Class<?>> made = new HashSet<>();
    private final Random random;

    RandomMessages(long seed) {
        random = new Random(seed);
    }

    <T> T next(Class<T> type) {
        return type.cast(value(type));
    }

    private Object value(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            List<Object> items = Stream.generate(() -> value(arguments[0]))
                    .limit(random.nextInt(4))
                    .toList();
            if (generic.getRawType() == List.class) {
                return items;
            }
            Map<Object, Object> map = new LinkedHashMap<>();
            items.forEach(key -> map.put(key, value(arguments[1])));
            return map;
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isEnum()) {
            return plain.getEnumConstants()[random.nextInt(plain.getEnumConstants().length)];
        }
        if (plain.isSealed()) {
            Class<?>[] kinds = plain.getPermittedSubclasses();
            return value(kinds[random.nextInt(kinds.length)]);
        }
        if (plain.isArray()) {
            Object array = java.lang.reflect.Array.newInstance(plain.getComponentType(), random.nextInt(5));
            for (int i = 0; i < java.lang.reflect.Array.getLength(array); i++) {
                java.lang.reflect.Array.set(array, i, value(plain.getComponentType()));
            }
            return array;
        }
        return plain.isRecord() ? record(plain) : scalar(plain);
    }

    private Object scalar(Class<?> type) {
        long number = random.nextBoolean() ? random.nextLong() : EDGES[random.nextInt(EDGES.length)];
        return switch (type.getSimpleName()) {
            case "boolean" -> Boolean.valueOf(random.nextBoolean());
            case "byte" -> Byte.valueOf((byte) number);
            case "int", "Integer" -> Integer.valueOf((int) number);
            case "long", "Long" -> Long.valueOf(number);
            case "String" -> TEXTS[random.nextInt(TEXTS.length)];
            default -> throw new IllegalArgumentException("No random " + type);
        };
    }

    private Object record(Class<?> type) {
        made.add(type);
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        Object[] values = new Object[components.length];
        for (int i = 0; i < components.length; i++) {
            types[i] = components[i].getType();
            boolean absent =
                    components[i].getAnnotatedType().isAnnotationPresent(Nullable.class) && random.nextBoolean();
            values[i] = absent ? null : value(components[i].getGenericType());
        }
        try {
            return type.getDeclaredConstructor(types).newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
