package dev.iskra.engine.codec;

import java.lang.invoke.MethodType;
import java.nio.charset.StandardCharsets;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Numbers the classes that one encoder meets, and writes them at the end of each page. */
final class ClassTable {
    static final Class<?>[] NONE = new Class<?>[0];

    /** The trailer's length comes last, in four bytes. */
    static final int LENGTH_BYTES = 4;

    private final IdentityHashMap<Class<?>, Integer> numbers = new IdentityHashMap<>();
    private final StringBuilder descriptors = new StringBuilder();
    private byte @Nullable [] trailer;
    private Class<?>[] agreed = NONE;

    int numberOf(Class<?> type) {
        Integer number = numbers.get(type);
        if (number == null) {
            number = numbers.size();
            numbers.put(type, number);
            descriptors.append(type.descriptorString()).append('\n');
            trailer = null;
        }
        return number;
    }

    /** Whether this table has, or now gets, the same numbers for the classes of another's page. */
    boolean agreesWith(Class<?>[] types) {
        if (types != agreed) {
            for (int i = 0; i < types.length; i++) {
                if (numberOf(types[i]) != i) {
                    return false;
                }
            }
            agreed = types;
        }
        return true;
    }

    byte[] trailer() {
        if (trailer == null) {
            trailer = descriptors.toString().getBytes(StandardCharsets.UTF_8);
        }
        return trailer;
    }

    static Class<?>[] resolve(byte[] bytes, int from, int to, ClassLoader loader) throws ClassNotFoundException {
        String[] descriptors = new String(bytes, from, to - from, StandardCharsets.UTF_8).split("\n", 0);
        Class<?>[] classes = new Class<?>[descriptors.length];
        for (int i = 0; i < classes.length; i++) {
            try {
                // Unlike Class.forName, this knows the primitive types too.
                classes[i] = MethodType.fromMethodDescriptorString("()" + descriptors[i], loader)
                        .returnType();
            } catch (TypeNotPresentException e) {
                throw new ClassNotFoundException(e.typeName(), e);
            }
        }
        return classes;
    }
}
