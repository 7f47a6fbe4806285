package dev.iskra.engine.codec;

import java.io.Externalizable;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Set;

/** Tells the classes for which copying fields gives just what Java serialization would. */
final class JavaContract {
    private static final Set<String> HOOKS =
            Set.of("writeObject", "readObject", "readObjectNoData", "writeReplace", "readResolve");

    private static final Set<String> WRITING_HOOKS = Set.of("writeObject", "writeReplace", "writeExternal");

    private JavaContract() {}

    /** With {@code anyClass}, as under Spark's Kryo setting, a class need not be {@link Serializable}. */
    static boolean isJustItsFields(Class<?> type, boolean anyClass) {
        if (type.isHidden() || type.isInterface() || isOfTheJdk(type) || Externalizable.class.isAssignableFrom(type)) {
            return false;
        }
        for (Class<?> level = type; !isStatelessRoot(level); level = level.getSuperclass()) {
            // Java runs the constructor of an ancestor that is not Serializable, and leaves its fields behind.
            boolean written = anyClass
                    || Serializable.class.isAssignableFrom(level)
                    || (level != type && ScalaTypes.isOfTheLibrary(level) && level.getDeclaredFields().length == 0);
            if (!written || isOfTheJdk(level) || hasHooks(level)) {
                return false;
            }
        }
        return true;
    }

    /** Whether the class, or an ancestor, chooses what is written for it. */
    static boolean writesItself(Class<?> type) {
        for (Class<?> level = type; !isStatelessRoot(level); level = level.getSuperclass()) {
            for (Method method : level.getDeclaredMethods()) {
                if (WRITING_HOOKS.contains(method.getName())) {
                    return true;
                }
            }
        }
        return false;
    }

    static boolean isOfTheJdk(Class<?> type) {
        return type.getModule().isNamed() && type.getName().startsWith("java");
    }

    static boolean isStatelessRoot(Class<?> type) {
        return type == Object.class || type == Record.class || type == Number.class;
    }

    private static boolean hasHooks(Class<?> level) {
        for (Method method : level.getDeclaredMethods()) {
            if (HOOKS.contains(method.getName())) {
                return true;
            }
        }
        for (Field field : level.getDeclaredFields()) {
            if (field.getName().equals("serialPersistentFields")) {
                return true;
            }
        }
        return false;
    }
}
