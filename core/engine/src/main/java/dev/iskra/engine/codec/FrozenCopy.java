package dev.iskra.engine.codec;

import java.io.IOException;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** For a value that cannot change, but whose parts may: it is its own snapshot if each of them is. */
record FrozenCopy(Parts parts, CopyPlan otherwise) implements CopyPlan {

    interface Parts {
        Iterator<?> of(Object value) throws ReflectiveOperationException;
    }

    /** Just {@code otherwise}, unless each field is final, open and not transient. */
    static CopyPlan ofFields(Class<?> type, CopyPlan otherwise) {
        List<Field> fields = Fields.of(type);
        if (!Fields.areAllFinal(type)
                || Fields.hasTransients(type)
                || !fields.stream().allMatch(Field::trySetAccessible)) {
            return otherwise;
        }
        return new FrozenCopy(
                value -> {
                    List<@Nullable Object> parts = new ArrayList<>();
                    for (Field field : fields) {
                        if (!Fields.isOuter(field)) {
                            parts.add(field.get(value));
                        }
                    }
                    return parts.iterator();
                },
                otherwise);
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public @Nullable Object copy(Object original, Copier copier) throws IOException, ReflectiveOperationException {
        boolean remembered = false;
        for (Iterator<?> all = parts.of(original); all.hasNext(); ) {
            Object part = all.next();
            if (Shapes.isScalar(part)) {
                continue;
            }
            if (!remembered) {
                copier.remember(original, original);
                remembered = true;
            }
            if (copier.copyPart(part) != part) {
                return otherwise.copy(original, copier);
            }
        }
        return original;
    }
}
