package dev.iskra.engine.codec;

import java.io.IOException;
import java.io.NotSerializableException;
import java.io.Serializable;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Takes snapshots, so that what an operator retains or hands to a reducing function is its own. For one thread. */
public final class Copier {
    private final Encoder encoder;
    private final Decoder decoder;
    private final ByteSink sink = new ByteSink();
    private final Set<Class<?>> unserializable = new HashSet<>();

    public Copier(Encoder encoder, Decoder decoder) {
        this.encoder = encoder;
        this.decoder = decoder;
    }

    /** An immutable value is its own snapshot. So is one that cannot be serialized, which narrow steps must pass. */
    public @Nullable Object copy(@Nullable Object value) throws IOException, ClassNotFoundException {
        return value == null || Shapes.isScalar(value) ? value : copyObject(value);
    }

    @SuppressWarnings("ReferenceEquality")
    private @Nullable Object copyObject(Object value) throws IOException, ClassNotFoundException {
        if (Shapes.isTuple2(value) && !Shapes.mayShareReferences(value)) {
            Object first = ((Tuple2<?, ?>) value)._1();
            Object second = ((Tuple2<?, ?>) value)._2();
            Object firstCopy = copy(first);
            Object secondCopy = copy(second);
            return firstCopy == first && secondCopy == second ? value : new Tuple2<>(firstCopy, secondCopy);
        }
        if (PrimitiveArrays.is(value)) {
            return PrimitiveArrays.copy(value);
        }
        if (Immutability.isImmutable(value.getClass()) || unserializable.contains(value.getClass())) {
            return value;
        }
        try {
            encoder.write(sink, value);
        } catch (NotSerializableException e) {
            sink.size = 0;
            if (!(value instanceof Serializable)) {
                unserializable.add(value.getClass());
            }
            return value;
        }
        decoder.seek(decoder.parse(encoder.seal(sink)), 0);
        return decoder.read();
    }
}
