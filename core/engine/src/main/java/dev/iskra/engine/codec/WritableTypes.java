package dev.iskra.engine.codec;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Tells Hadoop's Writables from other classes without loading Hadoop. */
public final class WritableTypes {
    private static final ClassValue<Boolean> CAN_BE_READ = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return isWritable(type)
                    && !Modifier.isAbstract(type.getModifiers())
                    && Arrays.stream(type.getDeclaredConstructors())
                            .anyMatch(constructor -> constructor.getParameterCount() == 0);
        }
    };

    private WritableTypes() {}

    /** Whether it is a Writable that can be made empty, and so be read. */
    public static boolean hasEmptyConstructor(Class<?> type) {
        return CAN_BE_READ.get(type);
    }

    /** Whether records of the class are written by its own methods, for want of the way that Spark would take. */
    static boolean writesItself(Class<?> type, boolean anyClass) {
        return !Serializable.class.isAssignableFrom(type)
                && (!anyClass || type.getPackageName().equals("org.apache.hadoop.io"))
                && hasEmptyConstructor(type);
    }

    private static boolean isWritable(@Nullable Class<?> type) {
        return type != null
                && (type.getName().equals("org.apache.hadoop.io.Writable")
                        || isWritable(type.getSuperclass())
                        || Arrays.stream(type.getInterfaces()).anyMatch(WritableTypes::isWritable));
    }

    /** Stands in for a Writable in Java serialization. */
    static final class StandIn implements Serializable {
        private static final long serialVersionUID = 1;

        private final Class<?> type;
        private final byte[] bytes;

        StandIn(Object writable) throws IOException {
            type = writable.getClass();
            bytes = Writables.toBytes(writable);
        }

        private Object readResolve() {
            try {
                return new Writables(type).fromBytes(bytes);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
