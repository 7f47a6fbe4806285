package dev.iskra.engine.operator;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives each pairing of an operator with a function and an input its own copy of the operator's class. The JIT
 * profiles a call site per class, so in a copy it sees one function and one input, inlines the whole chain, and drops
 * the tuples between steps. One application's copies go with its class loader.
 *
 * <p>A template is a top-level class of this package with one constructor, and no nested classes, lambdas or static
 * state. Its copies are no subtypes of it, so callers know them by an interface.
 */
public final class CallSites {
    /** Longer chains would outgrow the JIT's inlining anyway, and would define a class per step. */
    private static final int MAX_COPIES_IN_CHAIN = 16;

    private static final ClassValue<byte[]> BYTECODE = new ClassValue<>() {
        @Override
        protected byte[] computeValue(Class<?> template) {
            try (InputStream bytes = template.getResourceAsStream(template.getSimpleName() + ".class")) {
                return requireNonNull(bytes).readAllBytes();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    };

    private final Map<List<Class<?>>, Constructor<?>> constructors = new HashMap<>();
    private final Map<Class<?>, Integer> chainLengths = new HashMap<>();

    /** Constructs the template's copy for the classes of these arguments, of which the first is the input. */
    <T> T create(Class<T> face, Class<? extends T> template, Object... arguments) throws ReflectiveOperationException {
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i] instanceof Adapter adapter) {
                arguments[i] = create(Object.class, adapter.getClass(), adapter.function());
            }
        }
        return face.cast(constructorFor(template, arguments).newInstance(arguments));
    }

    private synchronized Constructor<?> constructorFor(Class<?> template, Object[] arguments)
            throws IllegalAccessException {
        List<Class<?>> key = new ArrayList<>(arguments.length + 1);
        key.add(template);
        for (Object argument : arguments) {
            key.add(argument.getClass());
        }
        Constructor<?> constructor = constructors.get(key);
        if (constructor == null) {
            int length = chainLengths.getOrDefault(arguments[0].getClass(), 0) + 1;
            Class<?> type = length > MAX_COPIES_IN_CHAIN
                    ? template
                    : MethodHandles.lookup()
                            .defineHiddenClass(BYTECODE.get(template), true)
                            .lookupClass();
            chainLengths.put(type, length);
            constructor = type.getDeclaredConstructors()[0];
            constructors.put(key, constructor);
        }
        return constructor;
    }
}
