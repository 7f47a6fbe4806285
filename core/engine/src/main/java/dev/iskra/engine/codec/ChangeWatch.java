package dev.iskra.engine.codec;

import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** Tells whether a value has changed since it was handed out, by its encoding then and now. For one thread. */
public final class ChangeWatch implements AutoCloseable {
    private final Encoder encoder;
    private final ByteSink before = new ByteSink();
    private final ByteSink after = new ByteSink();
    private @Nullable Object watched;

    public ChangeWatch(Codecs codecs) {
        encoder = codecs.encoder();
    }

    /** Returns the value. */
    public @Nullable Object start(@Nullable Object value) throws IOException {
        watched = canChange(value) ? value : null;
        if (watched != null) {
            before.size = 0;
            encoder.write(before, watched);
        }
        return value;
    }

    /** Ends the watch. */
    public boolean hasChanged() throws IOException {
        if (watched == null) {
            return false;
        }
        after.size = 0;
        encoder.write(after, watched);
        watched = null;
        return !Arrays.equals(before.bytes, 0, before.size, after.bytes, 0, after.size);
    }

    @Override
    public void close() {
        encoder.close();
    }

    private static boolean canChange(@Nullable Object value) {
        if (value == null || Shapes.isScalar(value)) {
            return false;
        }
        return Shapes.isTuple2(value)
                ? canChange(((Tuple2<?, ?>) value)._1()) || canChange(((Tuple2<?, ?>) value)._2())
                : !Immutability.isImmutable(value.getClass());
    }
}
