package dev.iskra.engine.codec;

import com.esotericsoftware.kryo.Serializer;
import org.jspecify.annotations.Nullable;

/** Tells by their names the classes of Scala that need more than their fields, so that a Java job loads none. */
final class ScalaTypes {
    private ScalaTypes() {}

    static boolean isOfTheLibrary(Class<?> type) {
        return type.getName().startsWith("scala.");
    }

    /** Null for any other class. */
    static @Nullable Serializer<?> serializerOf(Class<?> type, boolean anyClass) {
        if (isConstant(type)) {
            return new ScalaConstants();
        }
        if (type.getName().equals("java.math.MathContext")) {
            return new ScalaMathContexts();
        }
        Serializer<?> single = mayBeSingle(type) ? ScalaObjects.of(type, anyClass) : null;
        return single == null && isOfTheLibrary(type) ? ScalaCollections.of(type) : single;
    }

    /** Whether it has one instance, which a copy would not equal. */
    static boolean isSingle(Class<?> type) {
        return mayBeSingle(type) && ScalaObjects.of(type, true) != null;
    }

    /** These change only what they cache. */
    static boolean isImmutable(Class<?> type) {
        return type.getName().equals("scala.math.BigDecimal")
                || type.getName().equals("scala.math.BigInt")
                || isConstant(type);
    }

    /** Not the lazy ones, whose elements must not be asked for. */
    static boolean isImmutableCollection(Class<?> type) {
        String name = type.getName();
        return (name.startsWith("scala.collection.immutable.") || name.equals("scala.Enumeration$ValueSet"))
                && !name.contains("Lazy")
                && !name.contains("Stream");
    }

    private static boolean mayBeSingle(Class<?> type) {
        return type.getName().endsWith("$") || type.getName().equals("scala.runtime.BoxedUnit");
    }

    private static boolean isConstant(@Nullable Class<?> type) {
        return type != null && (type.getName().equals("scala.Enumeration$Val") || isConstant(type.getSuperclass()));
    }
}
