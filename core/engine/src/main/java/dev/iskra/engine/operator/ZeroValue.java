package dev.iskra.engine.operator;

import dev.iskra.engine.codec.Carried;
import java.io.IOException;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Where an aggregate starts. */
public record ZeroValue(Carried<?> value) implements Serializable {
    /** A copy that the caller may change. */
    @Nullable
    Object fresh(Task task) throws IOException, ReflectiveOperationException {
        return task.copier().cloneOf(value.get());
    }
}
