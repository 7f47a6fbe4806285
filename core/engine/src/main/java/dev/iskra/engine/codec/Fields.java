package dev.iskra.engine.codec;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a copy needs to know of a class's instance fields, its ancestors' included. */
final class Fields {
    private Fields() {}

    static List<Field> of(Class<?> type) {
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

    static boolean hasTransients(Class<?> type) {
        return of(type).stream().anyMatch(field -> Modifier.isTransient(field.getModifiers()));
    }

    static boolean areAllFinal(Class<?> type) {
        return of(type).stream().allMatch(field -> Modifier.isFinal(field.getModifiers()) || isValOfATrait(field));
    }

    /** Whether it holds the instance around a Scala inner class, which equality and patterns compare by identity. */
    static boolean isOuter(Field field) {
        return field.getName().equals("$outer");
    }

    /** The JVM does not see it as final, since the trait's initializer sets it. */
    private static boolean isValOfATrait(Field field) {
        String setter = "$_setter_$" + field.getName() + "_$eq";
        return Stream.of(field.getDeclaringClass().getDeclaredMethods())
                .anyMatch(method -> method.getName().endsWith(setter));
    }
}
