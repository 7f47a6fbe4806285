package dev.iskra.engine.operator;

import dev.iskra.engine.codec.ByteSink;
import dev.iskra.engine.codec.Decoder;
import dev.iskra.engine.codec.Encoder;
import java.io.IOException;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Where an aggregate starts. It is encoded as a record is, so under the Kryo setting it need not be serializable. */
public final class ZeroValue implements Serializable {
    private final byte[] page;
    /** On the driver, it keeps the broadcasts that the value holds from being freed. */
    @SuppressWarnings("UnusedVariable")
    private final transient @Nullable Object original;

    private transient boolean decoded;
    private transient @Nullable Object value;

    /** Takes the value as it is now. */
    public ZeroValue(@Nullable Object value, Encoder encoder) throws IOException {
        original = value;
        ByteSink sink = new ByteSink();
        encoder.write(sink, value);
        page = encoder.seal(sink);
    }

    /** A copy that the caller may change. */
    @Nullable
    Object fresh(Task task) throws IOException, ReflectiveOperationException {
        if (!decoded) {
            Decoder decoder = task.newDecoder();
            decoder.seek(decoder.parse(page), 0);
            value = decoder.read();
            decoded = true;
        }
        return task.copier().copy(value);
    }
}
