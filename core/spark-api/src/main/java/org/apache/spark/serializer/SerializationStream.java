package org.apache.spark.serializer;

import java.io.Closeable;
import org.jspecify.annotations.Nullable;
import scala.collection.Iterator;
import scala.reflect.ClassTag;

/** Writes objects one after another. */
public abstract class SerializationStream implements Closeable {
    public abstract <T extends @Nullable Object> SerializationStream writeObject(T value, ClassTag<T> tag);

    public abstract void flush();

    @Override
    public abstract void close();

    public <T extends @Nullable Object> SerializationStream writeKey(T key, ClassTag<T> tag) {
        return writeObject(key, tag);
    }

    public <T extends @Nullable Object> SerializationStream writeValue(T value, ClassTag<T> tag) {
        return writeObject(value, tag);
    }

    public <T extends @Nullable Object> SerializationStream writeAll(Iterator<T> values, ClassTag<T> tag) {
        while (values.hasNext()) {
            writeObject(values.next(), tag);
        }
        return this;
    }
}
