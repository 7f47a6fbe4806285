package dev.iskra.engine.codec;

import java.io.IOException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;

/** Copies a Java record as serialization does, through its canonical constructor, if one of its parts needs a copy. */
final class RecordCopy implements CopyPlan {
    private final Field[] fields;
    private final Constructor<?> constructor;

    RecordCopy(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        fields = new Field[components.length];
        Class<?>[] types = new Class<?>[components.length];
        try {
            for (int i = 0; i < fields.length; i++) {
                fields[i] = type.getDeclaredField(components[i].getName());
                types[i] = components[i].getType();
            }
            constructor = type.getDeclaredConstructor(types);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        AccessibleObject.setAccessible(fields, true);
        constructor.setAccessible(true);
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public Object copy(Object original, Copier copier) throws IOException, ReflectiveOperationException {
        @Nullable Object[] parts = new Object[fields.length];
        boolean changed = false;
        for (int i = 0; i < parts.length; i++) {
            Object part = fields[i].get(original);
            parts[i] = copier.copyPart(part);
            changed |= parts[i] != part;
        }
        return copier.remember(original, changed ? constructor.newInstance(parts) : original);
    }
}
