package dev.iskra.protocol.wire;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;

/** A record's components in order; one that is {@link Nullable} is preceded by whether it is there. */
final class RecordForm implements Form {
    private final Constructor<?> constructor;
    private final Method[] accessors;
    private final Form[] forms;
    private final boolean[] nullable;

    RecordForm(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        accessors = new Method[components.length];
        forms = new Form[components.length];
        nullable = new boolean[components.length];
        for (int i = 0; i < components.length; i++) {
            types[i] = components[i].getType();
            accessors[i] = components[i].getAccessor();
            accessors[i].setAccessible(true);
            forms[i] = Forms.of(components[i].getGenericType());
            nullable[i] = components[i].getAnnotatedType().isAnnotationPresent(Nullable.class);
        }
        try {
            constructor = type.getDeclaredConstructor(types);
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
        constructor.setAccessible(true);
    }

    @Override
    public void write(WireOutput output, Object value) {
        for (int i = 0; i < forms.length; i++) {
            Object component;
            try {
                component = accessors[i].invoke(value);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
            if (nullable[i]) {
                output.writeNumber(component == null ? 0 : 1);
            }
            if (component != null || !nullable[i]) {
                forms[i].write(output, requireNonNull(component, accessors[i].getName()));
            }
        }
    }

    @Override
    public Object read(WireInput input) {
        Object[] components = new Object[forms.length];
        for (int i = 0; i < forms.length; i++) {
            if (!nullable[i] || input.readNumber() != 0) {
                components[i] = forms[i].read(input);
            }
        }
        try {
            return constructor.newInstance(components);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
