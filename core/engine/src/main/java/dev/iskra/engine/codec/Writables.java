package dev.iskra.engine.codec;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/** Writes, reads and copies the instances of one Hadoop Writable class by their own methods. */
public final class Writables extends Serializer<Object> {
    private final Constructor<? extends Writable> constructor;
    private final @Nullable Configuration configuration;

    /** The class is one that {@link WritableTypes#hasEmptyConstructor}. */
    public Writables(Class<?> type) {
        try {
            constructor = type.asSubclass(Writable.class).getDeclaredConstructor();
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(
                    type.getName() + " needs a constructor without parameters, as Hadoop does", e);
        }
        constructor.setAccessible(true);
        configuration = Configurable.class.isAssignableFrom(type) ? new Configuration() : null;
    }

    /** Declared so that verifying its caller does not load this class, and with it Hadoop. */
    static Serializer<Object> serializerOf(Class<?> type) {
        return new Writables(type);
    }

    public static byte[] toBytes(Object writable) throws IOException {
        DataOutputBuffer bytes = new DataOutputBuffer();
        ((Writable) writable).write(bytes);
        return Arrays.copyOf(bytes.getData(), bytes.getLength());
    }

    public Object fromBytes(byte[] bytes) throws IOException {
        DataInputBuffer source = new DataInputBuffer();
        source.reset(bytes, bytes.length);
        Writable value = create();
        value.readFields(source);
        return value;
    }

    public Object copyOf(Object original) throws IOException {
        Class<?> type = original.getClass();
        if (type == Text.class) {
            return new Text((Text) original);
        }
        if (type == LongWritable.class) {
            return new LongWritable(((LongWritable) original).get());
        }
        if (type == IntWritable.class) {
            return new IntWritable(((IntWritable) original).get());
        }
        if (type == BytesWritable.class) {
            return new BytesWritable(((BytesWritable) original).copyBytes());
        }
        return type == NullWritable.class ? original : fromBytes(toBytes(original));
    }

    /** With its length, so that a readFields that reads too little or too much cannot spoil the values after it. */
    @Override
    public void write(Kryo kryo, Output target, Object value) {
        try {
            byte[] bytes = toBytes(value);
            target.writeVarInt(bytes.length, true);
            target.writeBytes(bytes);
        } catch (IOException e) {
            throw new KryoException(e);
        }
    }

    @Override
    public Object read(Kryo kryo, Input source, Class<?> type) {
        try {
            return fromBytes(source.readBytes(source.readVarInt(true)));
        } catch (IOException e) {
            throw new KryoException(e);
        }
    }

    private Writable create() throws IOException {
        if (constructor.getDeclaringClass() == NullWritable.class) {
            return NullWritable.get();
        }
        try {
            Writable value = constructor.newInstance();
            if (value instanceof Configurable configurable) {
                configurable.setConf(configuration);
            }
            return value;
        } catch (ReflectiveOperationException e) {
            throw new IOException("Cannot create a " + constructor.getName(), e);
        }
    }
}
