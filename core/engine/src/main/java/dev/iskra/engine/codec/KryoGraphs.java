package dev.iskra.engine.codec;

import static java.util.Objects.requireNonNull;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Registration;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.DefaultSerializers;
import com.esotericsoftware.kryo.serializers.FieldSerializer;
import com.esotericsoftware.kryo.serializers.MapSerializer;
import com.esotericsoftware.kryo.serializers.RecordSerializer;
import com.esotericsoftware.kryo.util.DefaultClassResolver;
import com.esotericsoftware.kryo.util.DefaultInstantiatorStrategy;
import java.io.IOException;
import java.io.InputStream;
import java.io.NotSerializableException;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objenesis.instantiator.ObjectInstantiator;
import org.objenesis.strategy.StdInstantiatorStrategy;

/**
 * Kryo, held to Java serialization's contract: it writes a graph only if it gives the same result for every class in
 * it. The choice is made once per class. For one thread at a time.
 *
 * <p>Under Spark's Kryo setting a graph may mix classes that only Kryo can write with classes that need Java
 * serialization. Each of the latter is then embedded as a graph of its own.
 */
final class KryoGraphs {
    /** The JDK classes whose own Kryo serializers lose nothing. */
    private static final Set<Class<?>> FAITHFUL = Set.of(
            ArrayList.class,
            LinkedList.class,
            HashMap.class,
            HashSet.class,
            BigInteger.class,
            BigDecimal.class,
            Date.class,
            Instant.class,
            Duration.class,
            LocalDate.class,
            LocalTime.class,
            LocalDateTime.class);

    private static final int KEPT_BUFFER_BYTES = 1 << 20;
    private static final byte[] NO_BYTES = new byte[0];

    private final Codecs codecs;
    private final boolean anyClass;

    private final Input input = new Input();
    private final Kryo kryo;
    private Output output = newOutput();
    private ClassTable writtenClasses = new ClassTable();
    private Class<?>[] readClasses = ClassTable.NONE;
    private boolean embedding;
    private boolean refused;

    KryoGraphs(Codecs codecs) {
        this.codecs = codecs;
        anyClass = codecs.takesAnyClass();
        kryo = new Faithful();
        kryo.setClassLoader(codecs.loader());
        kryo.setRegistrationRequired(false);
        // Declared type arguments may lie, after an unchecked cast.
        kryo.setOptimizedGenerics(false);
        kryo.setInstantiatorStrategy(new DefaultInstantiatorStrategy(new StdInstantiatorStrategy()));
        codecs.runRegistrators(kryo);
    }

    boolean hasUsersSerializer(Class<?> type) {
        return !type.isArray() && !JavaContract.isOfTheJdk(type) && isUsers(kryo.getSerializer(type));
    }

    private static boolean isUsers(@Nullable Serializer<?> serializer) {
        String name = serializer == null ? null : serializer.getClass().getName();
        return serializer instanceof DefaultSerializers.KryoSerializableSerializer
                || (name != null
                        && !name.startsWith("com.esotericsoftware.")
                        && !name.startsWith(KryoGraphs.class.getPackageName() + ".Writables")
                        && !name.startsWith(KryoGraphs.class.getPackageName() + ".Scala")
                        && !name.startsWith(KryoGraphs.class.getName()));
    }

    /** Returns false, with the sink as it was, if the graph needs Java serialization and may not embed it. */
    boolean tryWrite(ByteSink sink, Object value, ClassTable classes, boolean embed) throws IOException {
        output.reset();
        boolean written = tryWrite(output, value, classes, embed);
        if (written) {
            sink.putSized(Tag.KRYO, output.getBuffer(), output.position());
        }
        return written;
    }

    boolean tryWrite(Output target, Object value, ClassTable classes, boolean embed) throws IOException {
        embedding = embed;
        writtenClasses = classes;
        refused = false;
        try {
            kryo.writeClassAndObject(target, value);
            target.flush();
        } catch (KryoException e) {
            if (refused) {
                return false;
            }
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw e;
        }
        return true;
    }

    @Nullable
    Object read(Page page, int offset, int length) {
        readClasses = page.classes();
        input.setBuffer(page.bytes(), offset, length);
        return kryo.readClassAndObject(input);
    }

    @Nullable
    Object read(InputStream source, Class<?>[] classes) {
        readClasses = classes;
        return kryo.readClassAndObject(new Input(source, 1 << 16));
    }

    /** Lets go of what an idle instance should not keep alive. */
    void trim() {
        input.setBuffer(NO_BYTES);
        if (output.getBuffer().length > KEPT_BUFFER_BYTES) {
            output = newOutput();
        }
    }

    private static Output newOutput() {
        return new Output(256, -1);
    }

    private KryoException refuse() {
        refused = true;
        return new KryoException("Needs Java serialization");
    }

    @SuppressWarnings({"rawtypes", "unchecked"})
    private final class Faithful extends Kryo {
        Faithful() {
            super(new Numbering(), new GraphReferences());
        }

        @Override
        public Serializer getDefaultSerializer(Class type) {
            // What the class or a registrator asks for. Without Kryo's setting, Spark would not run it either.
            Serializer known = anyClass ? super.getDefaultSerializer(type) : null;
            if (known != null && isUsers(known)) {
                return known;
            }
            if (WritableTypes.writesItself(type, anyClass)) {
                return Writables.serializerOf(type);
            }
            Serializer scalas = ScalaTypes.serializerOf(type, anyClass);
            if (scalas != null) {
                return scalas;
            }
            if (type == HashMap.class) {
                return new HashMaps();
            }
            if (type.isArray() || Enum.class.isAssignableFrom(type) || FAITHFUL.contains(type)) {
                return super.getDefaultSerializer(type);
            }
            if (!JavaContract.isJustItsFields(type, anyClass)) {
                // The JDK's containers may hold what Java cannot write; Kryo has its own way with most of them.
                boolean container = Collection.class.isAssignableFrom(type)
                        || Map.class.isAssignableFrom(type)
                        || type == Optional.class;
                return new NeedsJava(container && JavaContract.isOfTheJdk(type) ? known : null);
            }
            if (type.isRecord()) {
                return new RecordSerializer(type);
            }
            FieldSerializer.FieldSerializerConfig config = new FieldSerializer.FieldSerializerConfig();
            config.setIgnoreSyntheticFields(false);
            return new FieldSerializer(this, type, config);
        }

        /** Kryo's last resort would copy the fields of any class; {@link #getDefaultSerializer} decides that. */
        @Override
        protected Serializer newDefaultSerializer(Class type) {
            return new NeedsJava(null);
        }

        @Override
        protected ObjectInstantiator newInstantiator(Class type) {
            // Java serialization runs no constructor of a Serializable class; a job written for Kryo expects one.
            return anyClass || FAITHFUL.contains(type)
                    ? super.newInstantiator(type)
                    : new StdInstantiatorStrategy().newInstantiatorOf(type);
        }
    }

    /** Writes a class as its number in the page's table, where Kryo would repeat its name in every record. */
    @SuppressWarnings("rawtypes")
    private final class Numbering extends DefaultClassResolver {
        @Override
        protected void writeName(Output target, Class type, Registration registration) {
            if (!embedding && registration.getSerializer() instanceof NeedsJava) {
                throw refuse();
            }
            target.writeByte(NAME + 2);
            // A lambda's class has no name to load it by; its embedded graph says what it is.
            target.writeVarInt(writtenClasses.numberOf(type.isHidden() ? Serializable.class : type), true);
        }

        @Override
        protected Registration readName(Input source) {
            return kryo.getRegistration(readClasses[source.readVarInt(true)]);
        }
    }

    /** Sizes the table as Java serialization does, since that decides the order in which a map prints. */
    private static final class HashMaps extends MapSerializer<Map<Object, Object>> {
        @Override
        protected Map<Object, Object> create(
                Kryo unused, Input source, Class<? extends Map<Object, Object>> type, int size) {
            return new HashMap<>(Math.max(16, (int) (size / 0.75f + 1)));
        }
    }

    private final class NeedsJava extends Serializer<Object> {
        private final @Nullable Serializer<Object> container;

        NeedsJava(@Nullable Serializer<Object> container) {
            this.container = container;
        }

        @Override
        public void write(Kryo unused, Output target, Object value) {
            if (!embedding) {
                throw refuse();
            }
            try {
                byte[] bytes = JavaGraphs.write(value, writtenClasses, KryoGraphs.this);
                target.writeVarInt(bytes.length, true);
                target.writeBytes(bytes);
            } catch (IOException e) {
                if (container == null || !(e instanceof NotSerializableException)) {
                    throw new KryoException(e);
                }
                target.writeVarInt(0, true);
                container.write(kryo, target, value);
            }
        }

        @Override
        public @Nullable Object read(Kryo unused, Input source, Class<?> type) {
            int length = source.readVarInt(true);
            if (length == 0) {
                return requireNonNull(container).read(kryo, source, type);
            }
            try {
                return JavaGraphs.read(new Page(source.readBytes(length), length, readClasses), 0, length, codecs);
            } catch (IOException | ClassNotFoundException e) {
                throw new KryoException(e);
            }
        }
    }
}
