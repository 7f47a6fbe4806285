package org.apache.spark;

import dev.iskra.engine.codec.Writables;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import org.apache.hadoop.io.Writable;

/** Lets a closure or a broadcast hold a Hadoop Writable. */
public class SerializableWritable<T extends Writable> implements Serializable {
    private static final long serialVersionUID = 1;

    private transient T value;

    public SerializableWritable(T value) {
        this.value = value;
    }

    public T value() {
        return value;
    }

    public T t() {
        return value;
    }

    public void t_$eq(T value) {
        this.value = value;
    }

    @Override
    public String toString() {
        return value.toString();
    }

    private void writeObject(ObjectOutputStream target) throws IOException {
        target.defaultWriteObject();
        target.writeObject(value.getClass());
        target.writeObject(Writables.toBytes(value));
    }

    @SuppressWarnings("unchecked")
    private void readObject(ObjectInputStream source) throws IOException, ClassNotFoundException {
        source.defaultReadObject();
        value = (T) new Writables((Class<?>) source.readObject()).fromBytes((byte[]) source.readObject());
    }
}
