package dev.iskra.engine.interop;

import dev.iskra.engine.operator.Cogroup;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scala.Product;
import scala.Tuple2;
import scala.collection.Map;
import scala.collection.immutable.ArraySeq;
import scala.collection.immutable.Seq;
import scala.collection.mutable.HashMap;
import scala.jdk.javaapi.CollectionConverters;
import scala.reflect.ClassTag;
import scala.runtime.ScalaRunTime;

/** The engine's lists and maps in the forms that Scala code expects. */
public final class ScalaContainers {
    private ScalaContainers() {}

    /** An array of the class, which may be a primitive one. */
    public static Object array(List<?> records, Class<?> type) {
        Object array = ClassTag.apply(type).newArray(records.size());
        if (array instanceof Object[] objects) {
            return records.toArray(objects);
        }
        int index = 0;
        for (Object record : records) {
            ScalaRunTime.array_update(array, index++, record);
        }
        return array;
    }

    public static <T extends @Nullable Object> Seq<T> seq(List<T> records) {
        return CollectionConverters.asScala(records).toList();
    }

    @SuppressWarnings("unchecked")
    public static <T extends @Nullable Object> Seq<T> arraySeq(List<T> records) {
        return (Seq<T>) (Seq<?>) ArraySeq.unsafeWrapArray(records.toArray());
    }

    public static <K extends @Nullable Object, V extends @Nullable Object> Map<K, V> mutableMap(
            Collection<Tuple2<K, V>> pairs) {
        return HashMap.from(CollectionConverters.asScala(pairs));
    }

    public static <K extends @Nullable Object, V extends @Nullable Object> Map<K, V> map(java.util.Map<K, V> entries) {
        return scala.collection.immutable.Map.from(CollectionConverters.asScala(entries));
    }

    /** One group, or a tuple of them, as the engine's operators give it. */
    public static Object groups(Object grouped) {
        if (grouped instanceof Collection<?> values) {
            return new ScalaGroup(values);
        }
        Product tuple = (Product) grouped;
        Object[] sides = new Object[tuple.productArity()];
        for (int i = 0; i < sides.length; i++) {
            sides[i] = groups(tuple.productElement(i));
        }
        return Cogroup.tupleOf(sides);
    }
}
