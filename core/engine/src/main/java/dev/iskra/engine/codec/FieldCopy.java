package dev.iskra.engine.codec;

import java.io.IOException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.objenesis.instantiator.ObjectInstantiator;
import org.objenesis.strategy.StdInstantiatorStrategy;

/** Copies an object that is just its fields. What a transient field points at is no part of it, and is shared. */
final class FieldCopy implements CopyPlan {
    private final ObjectInstantiator<?> instantiator;
    private final Field[] fields;

    FieldCopy(Class<?> type) {
        instantiator = new StdInstantiatorStrategy().newInstantiatorOf(type);
        fields = fieldsOf(type).toArray(new Field[0]);
        AccessibleObject.setAccessible(fields, true);
    }

    static boolean hasTransients(Class<?> type) {
        return fieldsOf(type).stream().anyMatch(field -> Modifier.isTransient(field.getModifiers()));
    }

    @Override
    public Object copy(Object original, Copier copier) throws IOException, ReflectiveOperationException {
        Object copy = copier.remember(original, instantiator.newInstance());
        for (Field field : fields) {
            Class<?> type = field.getType();
            if (type == long.class) {
                field.setLong(copy, field.getLong(original));
            } else if (type == int.class) {
                field.setInt(copy, field.getInt(original));
            } else if (type == double.class) {
                field.setDouble(copy, field.getDouble(original));
            } else {
                Object part = field.get(original);
                field.set(copy, Modifier.isTransient(field.getModifiers()) ? part : copier.copyPart(part));
            }
        }
        return copy;
    }

    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> level = type; !JavaContract.isStatelessRoot(level); level = level.getSuperclass()) {
            for (Field field : level.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    fields.add(field);
                }
            }
        }
        return fields;
    }
}
