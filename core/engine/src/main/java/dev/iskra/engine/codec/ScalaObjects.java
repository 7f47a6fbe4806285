package dev.iskra.engine.codec;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import java.io.Serializable;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;
import scala.runtime.BoxedUnit;
import scala.runtime.ModuleSerializationProxy;

/** A Scala {@code object}, such as a case object or {@code None}. Its class says it all. */
final class ScalaObjects extends Serializer<Object> {
    private final Object instance;

    private ScalaObjects(Object instance) {
        this.instance = instance;
    }

    /** Null unless Java serialization would give the one instance back; with {@code anyClass} it need not be able to. */
    static @Nullable Serializer<Object> of(Class<?> type, boolean anyClass) {
        if (type == BoxedUnit.class) {
            return new ScalaObjects(BoxedUnit.UNIT);
        }

        try {
            Object instance = type.getField("MODULE$").get(null);
            boolean stays = instance instanceof Serializable
                    ? ScalaTypes.isOfTheLibrary(type) || hasTheCompilersHook(instance)
                    : anyClass;
            return stays && type.isInstance(instance) ? new ScalaObjects(instance) : null;
        } catch (ReflectiveOperationException e) {
            return null; // It is no top-level object.
        }
    }

    @Override
    public void write(Kryo kryo, Output target, Object value) {}

    @Override
    public Object read(Kryo kryo, Input source, Class<?> type) {
        return instance;
    }

    private static boolean hasTheCompilersHook(Object instance) throws ReflectiveOperationException {
        Method hook = instance.getClass().getDeclaredMethod("writeReplace");
        hook.setAccessible(true);
        return hook.invoke(instance) instanceof ModuleSerializationProxy;
    }
}
