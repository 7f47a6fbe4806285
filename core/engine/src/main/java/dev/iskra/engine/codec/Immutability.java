package dev.iskra.engine.codec;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;

/** Tells the classes whose instances cannot change, and so never need a copy. */
final class Immutability {
    private static final Set<Class<?>> KNOWN = Set.of(
            String.class,
            Integer.class,
            Long.class,
            Double.class,
            Float.class,
            Short.class,
            Byte.class,
            Character.class,
            Boolean.class,
            BigInteger.class,
            BigDecimal.class,
            UUID.class);

    private static final ClassValue<Boolean> BY_CLASS = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return examine(type, new HashSet<>());
        }
    };

    private Immutability() {}

    static boolean isImmutable(Class<?> type) {
        return BY_CLASS.get(type);
    }

    private static boolean examine(Class<?> type, Set<Class<?>> seen) {
        if (type.isPrimitive() || isImmutableByPromise(type) || !seen.add(type)) {
            return true;
        }
        if (type.isArray() || type.isInterface()) {
            return false;
        }
        for (Class<?> level = type; !JavaContract.isStatelessRoot(level); level = level.getSuperclass()) {
            for (Field field : level.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !isFrozen(field, seen)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isFrozen(Field field, Set<Class<?>> seen) {
        Class<?> type = field.getType();
        boolean exact = Modifier.isFinal(type.getModifiers()) || isImmutableByPromise(type);
        return Modifier.isFinal(field.getModifiers()) && exact && examine(type, seen);
    }

    private static boolean isImmutableByPromise(Class<?> type) {
        return KNOWN.contains(type)
                || Enum.class.isAssignableFrom(type)
                || ScalaTypes.isImmutable(type)
                || (type.getPackageName().equals("java.time") && Modifier.isFinal(type.getModifiers()));
    }
}
