package dev.iskra.engine.codec;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.collection.Factory;
import scala.collection.Iterator;
import scala.collection.generic.DefaultSerializationProxy;
import scala.collection.mutable.Builder;
import scala.collection.mutable.GrowableBuilder;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Writes and copies one of the Scala collections that Java serialization sends as a factory and the elements. This
 * does the same, with the same factory, so that orderings and table sizes are kept.
 */
final class ScalaCollections extends Serializer<Object> implements CopyPlan {
    private static final Pattern CLASSES = Pattern.compile("scala\\.collection\\.("
            + "immutable\\.(\\$colon\\$colon|Vector[1-6]|(Hash|Tree)(Set|Map)|List(Set|Map)\\$Node|Queue)"
            + "|mutable\\.((Array|List)Buffer|(Hash|LinkedHash|Tree)(Set|Map)|ArrayDeque|Queue|Stack))");

    /** These hold only numbers or constants. */
    private static final Pattern FLAT = Pattern.compile("scala\\.(Enumeration\\$ValueSet|collection\\.immutable\\."
            + "((Numeric)?Range\\$(In|Ex)clusive|BitSet\\$BitSet.|ArraySeq\\$of(?!Ref).*|WrappedString))");

    private final Method writeReplace;
    private final Field factory;
    private final boolean immutable;

    private ScalaCollections(Class<?> type) throws ReflectiveOperationException {
        writeReplace = type.getMethod("writeReplace");
        factory = DefaultSerializationProxy.class.getDeclaredField("factory");
        factory.setAccessible(true);
        immutable = type.getPackageName().endsWith(".immutable");
    }

    /** Null for any other class. */
    static @Nullable ScalaCollections of(Class<?> type) {
        try {
            return CLASSES.matcher(type.getName()).matches() ? new ScalaCollections(type) : null;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void write(Kryo kryo, Output target, Object value) {
        scala.collection.Iterable<?> collection = (scala.collection.Iterable<?>) value;
        kryo.writeClassAndObject(target, factoryOf(value));
        target.writeVarInt(collection.size(), true);
        boolean isMap = value instanceof scala.collection.Map;
        target.writeBoolean(isMap);
        for (Iterator<?> elements = collection.iterator(); elements.hasNext(); ) {
            Object element = elements.next();
            if (isMap) {
                kryo.writeClassAndObject(target, ((Tuple2<?, ?>) element)._1());
                kryo.writeClassAndObject(target, ((Tuple2<?, ?>) element)._2());
            } else {
                kryo.writeClassAndObject(target, element);
            }
        }
    }

    @Override
    public Object read(Kryo kryo, Input source, Class<?> type) {
        Builder<@Nullable Object, ?> builder = builderOf(kryo.readClassAndObject(source));
        if (builder instanceof GrowableBuilder) {
            kryo.reference(builder.result()); // Its elements may lead back to it.
        }
        int size = source.readVarInt(true);
        boolean isMap = source.readBoolean();
        for (int i = 0; i < size; i++) {
            Object element = kryo.readClassAndObject(source);
            builder.addOne(isMap ? new Tuple2<>(element, kryo.readClassAndObject(source)) : element);
        }
        return builder.result();
    }

    /** For the immutable collections that {@link #of} leaves out. */
    static CopyPlan ofImmutable(Class<?> type, CopyPlan otherwise) {
        if (FLAT.matcher(type.getName()).matches()) {
            return CopyPlan.unlessCloning((original, copier) -> original, otherwise);
        }
        // Fields tell as much as elements, unless they lead to an array.
        if (!scala.collection.Iterable.class.isAssignableFrom(type)
                || (otherwise instanceof FieldCopy && !type.getName().contains("ArraySeq"))) {
            return otherwise;
        }
        FrozenCopy.Parts elements =
                value -> CollectionConverters.asJava(((scala.collection.Iterable<?>) value).iterator());
        return CopyPlan.unlessCloning(new FrozenCopy(elements, otherwise), otherwise);
    }

    /** One that cannot change is built anew only from its first element that needs a copy. */
    @Override
    @SuppressWarnings("ReferenceEquality")
    public Object copy(Object original, Copier copier) throws IOException, ReflectiveOperationException {
        Builder<@Nullable Object, ?> builder = immutable ? null : builderOf(factoryOf(original));
        copier.remember(original, builder instanceof GrowableBuilder ? builder.result() : original);
        int unchanged = 0;
        for (Iterator<?> elements = ((scala.collection.Iterable<?>) original).iterator(); elements.hasNext(); ) {
            Object element = elements.next();
            Object copy = copier.copyPart(element);
            if (builder == null && copy != element) {
                builder = builderOf(factoryOf(original));
                for (Iterator<?> earlier = ((scala.collection.Iterable<?>) original).iterator();
                        unchanged > 0;
                        unchanged--) {
                    builder.addOne(earlier.next());
                }
            }
            if (builder == null) {
                unchanged++;
            } else {
                builder.addOne(copy);
            }
        }
        return builder == null ? original : copier.remember(original, builder.result());
    }

    private Object factoryOf(Object collection) {
        try {
            return factory.get(writeReplace.invoke(collection));
        } catch (ReflectiveOperationException e) {
            throw new KryoException(e);
        }
    }

    @SuppressWarnings("unchecked")
    private static Builder<@Nullable Object, ?> builderOf(Object factory) {
        return ((Factory<@Nullable Object, ?>) factory).newBuilder();
    }
}
