package dev.iskra.engine.codec;

import java.io.IOException;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Copies by serializing, and then adds the fields that this leaves behind: transient ones, and those of an ancestor
 * that is not {@link Serializable}. A function that gets a snapshot where Spark hands it the record must find them.
 */
final class CompletedCopy implements CopyPlan {
    private final List<Field> leftBehind = new ArrayList<>();

    /** {@code transients} is false if the class may rebuild them from what it wrote, in another layout. */
    CompletedCopy(Class<?> type, boolean anyClass, boolean transients) {
        for (Class<?> level = type; !JavaContract.isOfTheJdk(level); level = level.getSuperclass()) {
            boolean written = anyClass || Serializable.class.isAssignableFrom(level);
            for (Field field : level.getDeclaredFields()) {
                boolean missed = Modifier.isTransient(field.getModifiers()) ? transients : !written;
                if ((missed || Fields.isOuter(field))
                        && !Modifier.isStatic(field.getModifiers())
                        && field.trySetAccessible()) {
                    leftBehind.add(field);
                }
            }
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public @Nullable Object copy(Object original, Copier copier) throws IOException, ReflectiveOperationException {
        Object copy = copier.copyBySerializing(original);
        if (copier.isCloning() || copy == null || copy == original || copy.getClass() != original.getClass()) {
            return copy;
        }
        for (Field field : leftBehind) {
            Object part = field.get(original);
            boolean isTransient = Modifier.isTransient(field.getModifiers());
            if (Fields.isOuter(field)) {
                field.set(copy, copier.copyOuter(part));
            } else if (!isTransient) {
                field.set(copy, copier.copyPart(part));
            } else if (part != null && isBlank(field, copy) && !isView(part)) {
                field.set(copy, part);
            }
        }
        return copy;
    }

    private static boolean isBlank(Field field, Object owner) throws IllegalAccessException {
        Class<?> type = field.getType();
        if (!type.isPrimitive()) {
            return field.get(owner) == null;
        }
        return type == boolean.class ? !field.getBoolean(owner) : field.getDouble(owner) == 0;
    }

    /** Such as a key set that is made on demand: it would show the original, and the copy can make its own. */
    private static boolean isView(Object part) {
        return (part instanceof Iterable || part instanceof Map) && ContainerCopies.of(part.getClass()) == null;
    }
}
