package dev.iskra.engine.codec;

import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.OutputStream;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Standard Java serialization. {@code onArrival} sees each object that is read. */
public record JavaFormat(Consumer<Object> onArrival) implements ObjectFormat {
    /** A stream remembers every object until it is reset. */
    private static final int OBJECTS_PER_RESET = 100;

    @Override
    public Writer writer(OutputStream target) throws IOException {
        ObjectOutputStream objects = new ObjectOutputStream(target);
        return new Writer() {
            private long written;

            @Override
            public void write(@Nullable Object value) throws IOException {
                objects.writeObject(value);
                if (++written % OBJECTS_PER_RESET == 0) {
                    objects.reset();
                }
            }

            @Override
            public void flush() throws IOException {
                objects.flush();
            }
        };
    }

    @Override
    public Reader reader(InputStream source, ClassLoader loader) throws IOException {
        return new Resolving(source, loader)::readObject;
    }

    private final class Resolving extends ObjectInputStream {
        private final ClassLoader loader;

        Resolving(InputStream source, ClassLoader loader) throws IOException {
            super(source);
            this.loader = loader;
            enableResolveObject(true);
        }

        @Override
        protected Class<?> resolveClass(ObjectStreamClass description) throws IOException, ClassNotFoundException {
            try {
                return Class.forName(description.getName(), false, loader);
            } catch (ClassNotFoundException e) {
                return super.resolveClass(description); // It knows the primitive types.
            }
        }

        @Override
        protected @Nullable Object resolveObject(@Nullable Object value) {
            if (value != null) {
                onArrival.accept(value);
            }
            return value;
        }
    }
}
