package dev.iskra.engine;

import java.io.Serializable;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;
import scala.Product;

/** Lets a record stand for one of Spark's case classes, which Scala's code may take for a {@link Product}. */
public interface CaseClass extends Product, Serializable {
    @Override
    default int productArity() {
        return components().length;
    }

    @Override
    default @Nullable Object productElement(int index) {
        try {
            return components()[index].getAccessor().invoke(this);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    default String productElementName(int index) {
        return components()[index].getName();
    }

    @Override
    default String productPrefix() {
        return getClass().getSimpleName().replace("$", "");
    }

    @Override
    default boolean canEqual(@Nullable Object other) {
        return getClass().isInstance(other);
    }

    /** A case object has none. */
    private RecordComponent[] components() {
        return getClass().isRecord() ? getClass().getRecordComponents() : new RecordComponent[0];
    }
}
