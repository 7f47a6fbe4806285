package dev.iskra.engine.keys;

import dev.iskra.engine.codec.Shapes;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import scala.Product;
import scala.Tuple2;
import scala.runtime.BoxesRunTime;
import scala.runtime.Statics;

/**
 * When two keys are the same, for every operator. That is {@code equals} and {@code hashCode}, so placement is Spark's,
 * except where those depend on an object's address: an array counts by its content and an enum constant by its name,
 * alone or inside tuples; an enum constant also inside a record.
 */
public final class Keys {
    private static final int PRODUCT_SEED = 0xcafebabe;
    private static final int TUPLE2_SEED = Statics.mix(PRODUCT_SEED, "Tuple2".hashCode());

    private Keys() {}

    public static int hash(@Nullable Object key) {
        if (key instanceof String text) {
            return text.hashCode();
        }
        if (key instanceof Integer number) {
            return number;
        }
        if (key instanceof Long number) {
            return number.hashCode();
        }
        return key == null ? 0 : hashOther(key);
    }

    public static boolean equal(@Nullable Object left, @Nullable Object right) {
        if (left instanceof String text) {
            return text.equals(right);
        }
        if (left instanceof Long number) {
            return number.equals(right);
        }
        return left == null ? right == null : right != null && equalOther(left, right);
    }

    /** Spark's placement: the hash modulo the count, never negative. */
    public static int partitionOf(int hash, int partitions) {
        return Math.floorMod(hash, partitions);
    }

    /** The key's class, for an error. */
    public static String describe(@Nullable Object key) {
        if (key != null && isTuple(key)) {
            Product tuple = (Product) key;
            StringJoiner parts = new StringJoiner(", ", "(", ")");
            for (int i = 0; i < tuple.productArity(); i++) {
                parts.add(describe(tuple.productElement(i)));
            }
            return parts.toString();
        }
        return key == null ? "null" : key.getClass().getName();
    }

    private static int hashOther(Object key) {
        if (Shapes.isTuple2(key)) {
            Tuple2<?, ?> tuple = (Tuple2<?, ?>) key;
            int first = Statics.mix(TUPLE2_SEED, hashElement(tuple._1()));
            return Statics.finalizeHash(Statics.mix(first, hashElement(tuple._2())), 2);
        }
        if (key instanceof Enum<?> constant) {
            return constant.name().hashCode();
        }
        if (key.getClass().isArray()) {
            return hashArray(key);
        }
        if (isTuple(key)) {
            Product tuple = (Product) key;
            int hash = Statics.mix(PRODUCT_SEED, tuple.productPrefix().hashCode());
            for (int i = 0; i < tuple.productArity(); i++) {
                hash = Statics.mix(hash, hashElement(tuple.productElement(i)));
            }
            return Statics.finalizeHash(hash, tuple.productArity());
        }
        return key instanceof Record record ? RecordHashes.of(record) : key.hashCode();
    }

    /** Inside a tuple numbers go by Scala's rules, under which 1 and 1L are equal. */
    private static int hashElement(@Nullable Object element) {
        return element instanceof Number ? Statics.anyHash(element) : hash(element);
    }

    private static int hashArray(Object array) {
        if (array instanceof byte[] bytes) {
            return Arrays.hashCode(bytes);
        }
        if (array instanceof int[] numbers) {
            return Arrays.hashCode(numbers);
        }
        int hash = 1;
        for (int i = 0, length = Array.getLength(array); i < length; i++) {
            hash = 31 * hash + hash(array instanceof Object[] objects ? objects[i] : Array.get(array, i));
        }
        return hash;
    }

    private static boolean equalOther(Object left, Object right) {
        if (Shapes.isTuple2(left) && Shapes.isTuple2(right)) {
            Tuple2<?, ?> first = (Tuple2<?, ?>) left;
            Tuple2<?, ?> second = (Tuple2<?, ?>) right;
            return equalElements(first._1(), second._1()) && equalElements(first._2(), second._2());
        }
        if (left instanceof Object[] first && right instanceof Object[] second) {
            boolean same = first.length == second.length;
            for (int i = 0; same && i < first.length; i++) {
                same = equal(first[i], second[i]);
            }
            return same;
        }
        if (isTuple(left) && isTuple(right)) {
            Product first = (Product) left;
            Product second = (Product) right;
            boolean same = first.productArity() == second.productArity();
            for (int i = 0; same && i < first.productArity(); i++) {
                same = equalElements(first.productElement(i), second.productElement(i));
            }
            return same;
        }
        return Objects.deepEquals(left, right);
    }

    private static boolean equalElements(@Nullable Object left, @Nullable Object right) {
        return equal(left, right)
                || ((left instanceof Number || left instanceof Character) && BoxesRunTime.equals(left, right));
    }

    private static boolean isTuple(Object key) {
        return key instanceof Product
                && key.getClass().getPackageName().equals("scala")
                && key.getClass().getName().startsWith("scala.Tuple");
    }
}
