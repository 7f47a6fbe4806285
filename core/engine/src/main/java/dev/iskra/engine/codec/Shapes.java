package dev.iskra.engine.codec;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;
import scala.Tuple3;

/** Tells the values that tags can write without loss from those that need an object graph. */
public final class Shapes {
    private Shapes() {}

    /** Whether it is null, a string or a boxed primitive: a value with no identity to preserve. */
    static boolean isScalar(@Nullable Object value) {
        return value instanceof String
                || value instanceof Integer
                || value instanceof Long
                || value instanceof Double
                || value == null
                || value instanceof Boolean
                || value instanceof Float
                || value instanceof Character
                || value instanceof Short
                || value instanceof Byte;
    }

    /** Scala's specialized tuples count; a user's subclass, which may have fields of its own, does not. */
    public static boolean isTuple2(Object value) {
        return value.getClass() == Tuple2.class
                || (value instanceof Tuple2 && value.getClass().getPackageName().equals("scala"));
    }

    /** Whether {@link ScalaTags} may have a tag for it. */
    public static boolean isScalas(Object value) {
        return value instanceof scala.Equals;
    }

    /** With two objects in it, a value may refer to one of them twice, which tags cannot express. */
    static boolean mayShareReferences(@Nullable Object value) {
        return objectsIn(value, 0) > 1;
    }

    /** Stops counting at two. */
    static int objectsIn(@Nullable Object value, int found) {
        if (found > 1 || value == null || isScalar(value)) {
            return found;
        }
        if (isTuple2(value)) {
            Tuple2<?, ?> tuple = (Tuple2<?, ?>) value;
            return objectsIn(tuple._2(), objectsIn(tuple._1(), found));
        }
        if (value.getClass() == Tuple3.class) {
            Tuple3<?, ?, ?> tuple = (Tuple3<?, ?, ?>) value;
            return objectsIn(tuple._3(), objectsIn(tuple._2(), objectsIn(tuple._1(), found)));
        }
        if (isScalas(value)) {
            return ScalaTags.objectsIn(value, found);
        }
        int total = found + 1;
        if (value.getClass() == ArrayList.class) {
            ArrayList<?> list = (ArrayList<?>) value;
            for (int i = 0; i < list.size() && total < 2; i++) {
                total = objectsIn(list.get(i), total);
            }
        }
        return total;
    }
}
