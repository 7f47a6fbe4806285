package dev.iskra.tests.samples;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the stored form of some classes follows from: a line for each of Iskra's types that they reach, with its
 * components, fields, kinds or constants. It shows a change that no sample happens to hold.
 */
public final class Outline {
    private static final String OWN = "dev.iskra.";

    private final Map<String, String> lines = new TreeMap<>();

    private Outline() {}

    public static List<String> of(List<? extends Class<?>> roots) {
        Outline outline = new Outline();
        roots.forEach(outline::visit);
        return outline.lines.entrySet().stream()
                .map(line -> (line.getKey() + ": " + line.getValue()).strip())
                .toList();
    }

    /** Returns the type's short name. */
    private String visit(Type type) {
        if (type instanceof ParameterizedType generic) {
            return visit(generic.getRawType())
                    + Stream.of(generic.getActualTypeArguments())
                            .map(this::visit)
                            .collect(Collectors.joining(", ", "<", ">"));
        }
        if (!(type instanceof Class<?> plain)) {
            return type.getTypeName();
        }
        if (plain.isArray()) {
            return visit(plain.getComponentType()) + "[]";
        }
        if (plain.getName().startsWith(OWN)) {
            String name = plain.getName().substring(OWN.length());
            if (lines.putIfAbsent(name, "") == null) {
                lines.put(name, String.join(", ", partsOf(plain)));
            }
        }
        return plain.getSimpleName();
    }

    private List<String> partsOf(Class<?> type) {
        List<String> parts = new ArrayList<>();
        if (type.isEnum()) {
            Stream.of(type.getEnumConstants()).forEach(constant -> parts.add(((Enum<?>) constant).name()));
        } else if (type.isRecord()) {
            for (RecordComponent component : type.getRecordComponents()) {
                boolean nullable = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
                parts.add(visit(component.getGenericType()) + (nullable ? "? " : " ") + component.getName());
            }
        } else {
            for (Class<?> kind : type.isSealed() ? type.getPermittedSubclasses() : new Class<?>[0]) {
                parts.add(visit(kind));
            }
            for (Field field : type.getDeclaredFields()) {
                if ((field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0) {
                    parts.add(visit(field.getGenericType()) + " " + field.getName());
                }
            }
            parts.sort(null);
        }
        return parts;
    }
}
