package dev.iskra.engine.hadoop;

import dev.iskra.engine.codec.Copier;
import dev.iskra.engine.codec.Writables;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.Writable;
import org.jspecify.annotations.Nullable;

/**
 * Copies of the keys, or the values, that a reader fills again and again. Avro's and ORC's are neither serializable
 * nor can they be made empty. They come with the job's jars, and so are known by name.
 */
final class ReaderCopies {
    private final Copier copier;
    private final @Nullable Field avroRecord;
    private final Object reader;
    private @Nullable Class<?> type;
    private Way way = original -> original;

    private interface Way {
        @Nullable
        Object copy(Object original) throws IOException, ReflectiveOperationException;
    }

    ReaderCopies(Object reader, Copier copier) {
        this.reader = reader;
        this.copier = copier;
        avroRecord = avroRecordOf(reader);
    }

    @Nullable
    Object of(@Nullable Object original) throws IOException, ReflectiveOperationException {
        if (original == null) {
            return null;
        }
        if (original.getClass() != type) {
            type = original.getClass();
            way = wayOf(type);
        }
        return way.copy(original);
    }

    /** Call it once key and value are taken. An Avro reader that has lost its record makes a new one. */
    void endRecord() throws IllegalAccessException {
        if (avroRecord != null) {
            avroRecord.set(reader, null);
        }
    }

    private Way wayOf(Class<?> type) throws NoSuchMethodException {
        return switch (type.getName()) {
            case "org.apache.avro.mapred.AvroKey", "org.apache.avro.mapred.AvroValue" -> {
                Constructor<?> wrap = type.getConstructor(Object.class);
                Method datum = type.getMethod("datum");
                yield avroRecord == null ? copier::copy : original -> wrap.newInstance(datum.invoke(original));
            }
            case "org.apache.orc.mapred.OrcStruct" -> {
                Method schema = type.getMethod("getSchema");
                Constructor<?> empty = type.getConstructor(schema.getReturnType());
                yield original -> filled((Writable) empty.newInstance(schema.invoke(original)), original);
            }
            default -> copier::copy;
        };
    }

    private static Writable filled(Writable empty, Object original) throws IOException {
        byte[] bytes = Writables.toBytes(original);
        DataInputBuffer source = new DataInputBuffer();
        source.reset(bytes, bytes.length);
        empty.readFields(source);
        return empty;
    }

    private static @Nullable Field avroRecordOf(Object reader) {
        for (Class<?> level = reader.getClass(); level != null; level = level.getSuperclass()) {
            if (level.getName().equals("org.apache.avro.mapreduce.AvroRecordReaderBase")) {
                for (Field field : level.getDeclaredFields()) {
                    if (field.getName().equals("mCurrentRecord") && field.trySetAccessible()) {
                        return field;
                    }
                }
            }
        }
        return null;
    }
}
