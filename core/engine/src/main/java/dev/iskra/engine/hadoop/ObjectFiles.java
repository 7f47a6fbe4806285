package dev.iskra.engine.hadoop;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.codec.Shapes;
import dev.iskra.engine.interop.ScalaGroup;
import dev.iskra.engine.operator.Cursor;
import dev.iskra.engine.operator.Inputs;
import dev.iskra.engine.operator.Operator;
import dev.iskra.engine.operator.Task;
import dev.iskra.protocol.ErrorCode;
import dev.iskra.protocol.IskraException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The records of an object file: pairs of nothing and a few objects, as an array in plain Java serialization. */
public final class ObjectFiles {
    private static final int BATCH = 10;

    private ObjectFiles() {}

    /** From objects to pairs. */
    public static final class Pack implements Operator {
        private static final long serialVersionUID = 1;

        @Override
        public Cursor open(Inputs inputs, Task task) throws Exception {
            Cursor input = inputs.records(0);
            return new Cursor() {
                private boolean ended;

                @Override
                public Object next() throws Exception {
                    List<@Nullable Object> batch = new ArrayList<>(BATCH);
                    while (!ended && batch.size() < BATCH) {
                        Object record = input.next();
                        ended = record == END;
                        if (!ended) {
                            batch.add(task.copier().copy(record));
                        }
                    }
                    return batch.isEmpty()
                            ? END
                            : new Tuple2<>(NullWritable.get(), new BytesWritable(serialize(batch)));
                }
            };
        }

        private static byte[] serialize(List<@Nullable Object> batch) throws IOException {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream(1024);
            try (ObjectOutputStream objects = new Portable(bytes)) {
                objects.writeObject(batch.toArray());
            }
            return bytes.toByteArray();
        }
    }

    /** Writes a Scala group as a list, which Spark can read too. */
    private static final class Portable extends ObjectOutputStream {
        Portable(OutputStream target) throws IOException {
            super(target);
            enableReplaceObject(true);
        }

        @Override
        protected Object replaceObject(Object value) {
            return Shapes.isScalas(value) && value instanceof ScalaGroup group ? group.toList() : value;
        }
    }

    /** From pairs to objects. */
    public static final class Unpack implements Operator {
        private static final long serialVersionUID = 1;

        private final String paths;

        public Unpack(String paths) {
            this.paths = paths;
        }

        @Override
        public Cursor open(Inputs inputs, Task task) throws Exception {
            Cursor input = inputs.records(0);
            return new Cursor() {
                // Scala saves numbers in arrays of primitives.
                private Object batch = new Object[0];
                private int index;

                @Override
                public @Nullable Object next() throws Exception {
                    while (index == Array.getLength(batch)) {
                        Object pair = requireNonNull(input.next());
                        if (pair == END) {
                            return END;
                        }
                        batch = deserialize(((Tuple2<?, ?>) pair)._2());
                        index = 0;
                    }
                    return batch instanceof Object[] objects ? objects[index++] : Array.get(batch, index++);
                }
            };
        }

        private Object deserialize(Object value) throws IOException, ClassNotFoundException {
            if (!(value instanceof BytesWritable bytes)) {
                throw new IskraException(
                        ErrorCode.UNREADABLE_INPUT,
                        paths + " is no object file: its values are of "
                                + value.getClass().getName() + ".",
                        "Read it with sequenceFile.");
            }
            try (ObjectInputStream objects =
                    new ObjectInputStream(new ByteArrayInputStream(bytes.getBytes(), 0, bytes.getLength())) {
                        @Override
                        protected Class<?> resolveClass(ObjectStreamClass type)
                                throws IOException, ClassNotFoundException {
                            try {
                                return Class.forName(
                                        type.getName(),
                                        false,
                                        Thread.currentThread().getContextClassLoader());
                            } catch (ClassNotFoundException e) {
                                return super.resolveClass(type); // It knows the primitive types.
                            }
                        }
                    }) {
                return objects.readObject();
            } catch (IOException e) {
                throw new IOException("Cannot read the objects in " + paths + ": " + e, e);
            }
        }
    }
}
