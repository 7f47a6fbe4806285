package dev.iskra.engine.lineage;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.operator.Adapter;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.OutputStream;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.spark.SparkException;
import org.jspecify.annotations.Nullable;

/** Refuses a function that cannot be sent to tasks when it is given, and names the way to the culprit. */
public final class ClosureCheck {
    private static final int MAX_VISITED = 100_000;

    private record Reached(Object object, String path) {}

    private ClosureCheck() {}

    public static void require(Object given) {
        Object function = given instanceof Adapter adapter ? adapter.function() : given;
        Writer writer = null;
        try {
            writer = new Writer();
            writer.writeObject(function);
        } catch (NotSerializableException e) {
            Object culprit = writer == null ? null : writer.culprit;
            String path = culprit == null ? null : pathTo(culprit, function);
            String found = path == null
                    ? "it holds a " + e.getMessage()
                    : path + " is a " + requireNonNull(culprit).getClass().getName();
            String remedy = "Make it Serializable or transient, or create it inside the function.";
            if (culprit != null && culprit.getClass() == Object.class) {
                remedy += " In Scala, a function that has a return statement holds such an object.";
            }
            throw Unchecked.rethrow(new SparkException(
                    "Task not serializable: " + found + ", which is not Serializable. " + remedy, e));
        } catch (IOException e) {
            throw Unchecked.rethrow(new SparkException("Task not serializable: " + e, e));
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private static @Nullable String pathTo(Object culprit, Object function) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Reached> queue = new ArrayDeque<>(List.of(new Reached(function, "function")));
        while (!queue.isEmpty() && seen.size() < MAX_VISITED) {
            Reached reached = queue.remove();
            if (reached.object() == culprit) {
                return reached.path();
            }
            if (reached.object() instanceof Serializable && seen.add(reached.object())) {
                partsOf(reached.object()).forEach((name, part) -> queue.add(new Reached(part, reached.path() + name)));
            }
        }
        return null;
    }

    private static Map<String, Object> partsOf(Object object) {
        Map<String, Object> parts = new LinkedHashMap<>();
        List<?> elements = object instanceof Object[] array
                ? Arrays.asList(array)
                : object instanceof Collection<?> collection
                        ? new ArrayList<>(collection)
                        : object instanceof Map<?, ?> map ? new ArrayList<>(map.values()) : List.of();
        for (int i = 0; i < elements.size(); i++) {
            if (elements.get(i) != null) {
                parts.put("[" + i + "]", elements.get(i));
            }
        }
        for (Class<?> level = object.getClass(); level != null; level = level.getSuperclass()) {
            for (Field field : level.getDeclaredFields()) {
                Object part = valueOf(field, object);
                if (part != null) {
                    // A lambda's fields have only numbers for names.
                    String captured = "(captured " + field.getType().getSimpleName() + " #" + (parts.size() + 1) + ")";
                    parts.put("." + (level.isHidden() ? captured : field.getName()), part);
                }
            }
        }
        return parts;
    }

    private static @Nullable Object valueOf(Field field, Object owner) {
        if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) != 0 || !field.trySetAccessible()) {
            return null;
        }
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static final class Writer extends ObjectOutputStream {
        @Nullable
        Object culprit;

        Writer() throws IOException {
            super(OutputStream.nullOutputStream());
            enableReplaceObject(true);
        }

        @Override
        protected void writeClassDescriptor(ObjectStreamClass description) {}

        @Override
        protected Object replaceObject(Object object) {
            if (culprit == null && !(object instanceof Serializable)) {
                culprit = object;
            }
            return object;
        }
    }
}
