package org.apache.spark.serializer;

import dev.iskra.engine.Unchecked;
import dev.iskra.engine.codec.ObjectFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import scala.reflect.ClassTag;

/** Spark's face on one of the engine's formats. As in Scala, checked exceptions pass undeclared. */
final class FormatInstance extends SerializerInstance {
    private final ObjectFormat format;
    private final ClassLoader defaultLoader;

    FormatInstance(ObjectFormat format, ClassLoader defaultLoader) {
        this.format = format;
        this.defaultLoader = defaultLoader;
    }

    @Override
    public <T extends @Nullable Object> ByteBuffer serialize(T value, ClassTag<T> tag) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (SerializationStream stream = serializeStream(bytes)) {
            stream.writeObject(value, tag);
        }
        return ByteBuffer.wrap(bytes.toByteArray());
    }

    @Override
    public <T extends @Nullable Object> T deserialize(ByteBuffer bytes, ClassTag<T> tag) {
        return deserialize(bytes, defaultLoader, tag);
    }

    @Override
    public <T extends @Nullable Object> T deserialize(ByteBuffer bytes, ClassLoader loader, ClassTag<T> tag) {
        byte[] copy = new byte[bytes.remaining()];
        bytes.duplicate().get(copy);
        try (DeserializationStream stream = reading(new ByteArrayInputStream(copy), loader)) {
            return stream.readObject(tag);
        }
    }

    @Override
    public SerializationStream serializeStream(OutputStream target) {
        ObjectFormat.Writer writer = call(() -> format.writer(target));
        return new SerializationStream() {
            @Override
            public <T extends @Nullable Object> SerializationStream writeObject(T value, ClassTag<T> tag) {
                run(() -> writer.write(value));
                return this;
            }

            @Override
            public void flush() {
                run(writer::flush);
            }

            @Override
            public void close() {
                flush();
                run(target::close);
            }
        };
    }

    @Override
    public DeserializationStream deserializeStream(InputStream source) {
        return reading(source, defaultLoader);
    }

    private DeserializationStream reading(InputStream source, ClassLoader loader) {
        ObjectFormat.Reader reader = call(() -> format.reader(source, loader));
        return new DeserializationStream() {
            @Override
            @SuppressWarnings({"unchecked", "NullAway"}) // Null comes back only if null was written.
            public <T extends @Nullable Object> T readObject(ClassTag<T> tag) {
                return (T) call(reader::read);
            }

            @Override
            public void close() {
                run(source::close);
            }
        };
    }

    private interface Step {
        void run() throws IOException;
    }

    private static void run(Step step) {
        try {
            step.run();
        } catch (IOException e) {
            throw Unchecked.rethrow(e);
        }
    }

    private static <T> T call(java.util.concurrent.Callable<T> step) {
        try {
            return step.call();
        } catch (Exception e) {
            throw Unchecked.rethrow(e);
        }
    }
}
