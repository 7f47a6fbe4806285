package org.apache.spark.serializer;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import scala.reflect.ClassTag;

/** A serializer for one thread at a time. */
public abstract class SerializerInstance {
    public abstract <T extends @Nullable Object> ByteBuffer serialize(T value, ClassTag<T> tag);

    public abstract <T extends @Nullable Object> T deserialize(ByteBuffer bytes, ClassTag<T> tag);

    public abstract <T extends @Nullable Object> T deserialize(ByteBuffer bytes, ClassLoader loader, ClassTag<T> tag);

    public abstract SerializationStream serializeStream(OutputStream target);

    public abstract DeserializationStream deserializeStream(InputStream source);
}
