package dev.iskra.engine.codec;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.KryoSerializable;
import java.io.IOException;
import java.io.Serializable;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.AccumulatorV2;
import org.jspecify.annotations.Nullable;

/** How a {@link Copier} copies the instances of one class. */
interface CopyPlan {
    @Nullable
    Object copy(Object original, Copier copier) throws IOException, ReflectiveOperationException;

    static CopyPlan of(Class<?> type, boolean anyClass, boolean ownSerializers) {
        if (WritableTypes.writesItself(type, anyClass)) {
            Writables writables = new Writables(type);
            return (original, copier) -> copier.remember(original, writables.copyOf(original));
        }
        boolean serializable = anyClass || Serializable.class.isAssignableFrom(type);
        // A handle is no part of the record: what is added to a copy of an accumulator would be lost.
        boolean handle = Broadcast.class.isAssignableFrom(type) || AccumulatorV2.class.isAssignableFrom(type);
        if (!serializable || handle || Immutability.isImmutable(type) || ScalaTypes.isSingle(type)) {
            return (original, copier) -> original;
        }
        CopyPlan container = ScalaTypes.isOfTheLibrary(type) ? ScalaCollections.of(type) : ContainerCopies.of(type);
        if (container != null) {
            return container;
        }
        CopyPlan plan = ofObject(type, anyClass, ownSerializers);
        return ScalaTypes.isImmutableCollection(type) ? ScalaCollections.ofImmutable(type, plan) : plan;
    }

    private static CopyPlan ofObject(Class<?> type, boolean anyClass, boolean ownSerializers) {
        // Under Kryo's setting, a transient field may be state that the class's own serializer writes.
        if (JavaContract.isJustItsFields(type, anyClass) && !(anyClass && Fields.hasTransients(type))) {
            return type.isRecord() ? new RecordCopy(type) : new FieldCopy(type);
        }
        boolean writesItself =
                ownSerializers || JavaContract.writesItself(type) || (anyClass && writesItselfToKryo(type));
        CopyPlan serializing = new CompletedCopy(type, anyClass, !writesItself);
        if (JavaContract.isJustItsFields(type, true) && !Fields.hasTransients(type)) {
            // It has an ancestor that is not Serializable, whose fields start anew in a clone alone.
            return unlessCloning(new FieldCopy(type), serializing);
        }
        // A lambda writes just what it has captured. Another class may write state that its fields do not show.
        return writesItself && !type.isHidden()
                ? serializing
                : unlessCloning(FrozenCopy.ofFields(type, serializing), serializing);
    }

    static CopyPlan unlessCloning(CopyPlan snapshots, CopyPlan clones) {
        return (original, copier) -> (copier.isCloning() ? clones : snapshots).copy(original, copier);
    }

    private static boolean writesItselfToKryo(Class<?> type) {
        return KryoSerializable.class.isAssignableFrom(type) || type.isAnnotationPresent(DefaultSerializer.class);
    }
}
