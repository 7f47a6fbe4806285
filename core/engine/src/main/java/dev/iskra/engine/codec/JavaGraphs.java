package dev.iskra.engine.codec;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.OutputStream;
import java.io.Serializable;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;

/** Java serialization with a number in place of each class description, since both sides run the same classes. */
final class JavaGraphs {
    private JavaGraphs() {}

    /** Takes a class for which {@code kryo} has a serializer of the user's as not serializable. */
    static byte[] write(Object value, ClassTable classes, @Nullable KryoGraphs kryo) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(128);
        write(bytes, value, classes, kryo);
        return bytes.toByteArray();
    }

    static void write(OutputStream target, Object value, ClassTable classes, @Nullable KryoGraphs kryo)
            throws IOException {
        try (Writer writer = new Writer(target, classes, kryo)) {
            writer.writeObject(value);
        }
    }

    static @Nullable Object read(Page page, int offset, int length, Codecs codecs)
            throws IOException, ClassNotFoundException {
        return read(new ByteArrayInputStream(page.bytes(), offset, length), page, codecs);
    }

    /** The page gives only the classes. */
    static @Nullable Object read(InputStream source, Page page, Codecs codecs)
            throws IOException, ClassNotFoundException {
        try (Reader reader = new Reader(source, page, codecs)) {
            return reader.readObject();
        }
    }

    static Codecs codecsOf(ObjectInputStream stream) throws NotSerializableException {
        if (stream instanceof Reader reader) {
            return reader.codecs;
        }
        throw new NotSerializableException("A record that only Kryo can write cannot be read from this stream");
    }

    private static final class Writer extends ObjectOutputStream {
        private final ClassTable classes;

        private final @Nullable KryoGraphs kryo;

        Writer(OutputStream target, ClassTable classes, @Nullable KryoGraphs kryo) throws IOException {
            super(target);
            this.classes = classes;
            this.kryo = kryo;
            enableReplaceObject(true);
        }

        @Override
        protected Object replaceObject(Object value) throws IOException {
            return !(value instanceof Serializable) && WritableTypes.writesItself(value.getClass(), kryo != null)
                    ? new WritableTypes.StandIn(value)
                    : value;
        }

        @Override
        protected void writeStreamHeader() {}

        @Override
        protected void writeClassDescriptor(ObjectStreamClass description) throws IOException {
            if (kryo != null && kryo.hasUsersSerializer(description.forClass())) {
                throw new NotSerializableException(description.getName());
            }
            writeInt(classes.numberOf(description.forClass()));
        }
    }

    private static final class Reader extends ObjectInputStream {
        private final Page page;
        private final Codecs codecs;

        Reader(InputStream source, Page page, Codecs codecs) throws IOException {
            super(source);
            this.page = page;
            this.codecs = codecs;
            enableResolveObject(true);
        }

        @Override
        protected void readStreamHeader() {}

        @Override
        protected ObjectStreamClass readClassDescriptor() throws IOException {
            return ObjectStreamClass.lookupAny(page.classes()[readInt()]);
        }

        @Override
        protected Class<?> resolveClass(ObjectStreamClass description) {
            return description.forClass();
        }

        @Override
        @SuppressWarnings("deprecation") // Serialization needs the proxy's class, not an instance.
        protected Class<?> resolveProxyClass(String[] names) throws ClassNotFoundException {
            Class<?>[] interfaces = new Class<?>[names.length];
            for (int i = 0; i < names.length; i++) {
                interfaces[i] = Class.forName(names[i], false, codecs.loader());
            }
            return Proxy.getProxyClass(codecs.loader(), interfaces);
        }

        @Override
        protected @Nullable Object resolveObject(@Nullable Object value) {
            if (value != null) {
                codecs.arrived(value);
            }
            return value;
        }
    }
}
