package dev.iskra.engine.codec;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objenesis.instantiator.ObjectInstantiator;
import org.objenesis.strategy.StdInstantiatorStrategy;

/**
 * Copies an object that is just its fields. What a transient field points at is no part of it, and is shared. An object
 * that cannot change is made anew only if one of its parts is, so that constants stay themselves.
 */
final class FieldCopy implements CopyPlan {
    private static final int UNEXPECTED = -1;

    private final ObjectInstantiator<?> instantiator;
    private final Field[] plain;
    private final Field[] parts;
    private final boolean[] isOuter;
    private final boolean frozen;

    FieldCopy(Class<?> type) {
        instantiator = new StdInstantiatorStrategy().newInstantiatorOf(type);
        List<Field> fields = Fields.of(type);
        fields.forEach(field -> field.setAccessible(true));
        plain = fields.stream().filter(field -> !isPart(field)).toArray(Field[]::new);
        parts = fields.stream().filter(FieldCopy::isPart).toArray(Field[]::new);
        isOuter = new boolean[parts.length];
        for (int i = 0; i < parts.length; i++) {
            isOuter[i] = Fields.isOuter(parts[i]);
        }
        frozen = Fields.areAllFinal(type);
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public Object copy(Object original, Copier copier) throws IOException, ReflectiveOperationException {
        if (!frozen) {
            return fill(copier.remember(original, blank()), original, 0, copier);
        }
        int place = UNEXPECTED;
        for (int i = 0; i < parts.length; i++) {
            Object part = parts[i].get(original);
            if (Shapes.isScalar(part)) {
                continue;
            }
            if (place == UNEXPECTED) {
                place = copier.expect(original, this);
            }
            Object partCopy = copyPart(i, part, copier);
            if (partCopy != part) {
                Object copy = copier.blankAt(place, original);
                for (int same = 0; same < i; same++) {
                    parts[same].set(copy, parts[same].get(original));
                }
                parts[i].set(copy, partCopy);
                return fill(copy, original, i + 1, copier);
            }
        }
        return place == UNEXPECTED ? original : copier.settle(place, original, original);
    }

    Object blank() {
        return instantiator.newInstance();
    }

    private Object fill(Object copy, Object original, int firstPart, Copier copier)
            throws IOException, ReflectiveOperationException {
        for (Field field : plain) {
            Class<?> type = field.getType();
            if (type == long.class) {
                field.setLong(copy, field.getLong(original));
            } else if (type == int.class) {
                field.setInt(copy, field.getInt(original));
            } else if (type == double.class) {
                field.setDouble(copy, field.getDouble(original));
            } else {
                field.set(copy, field.get(original));
            }
        }
        for (int i = firstPart; i < parts.length; i++) {
            parts[i].set(copy, copyPart(i, parts[i].get(original), copier));
        }
        return copy;
    }

    private @Nullable Object copyPart(int index, @Nullable Object part, Copier copier)
            throws IOException, ReflectiveOperationException {
        return isOuter[index] ? copier.copyOuter(part) : copier.copyPart(part);
    }

    private static boolean isPart(Field field) {
        return !field.getType().isPrimitive() && !Modifier.isTransient(field.getModifiers());
    }
}
