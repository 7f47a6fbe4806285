package dev.iskra.engine.spill;

import static java.util.Objects.requireNonNull;

import dev.iskra.engine.codec.ByteSink;
import dev.iskra.engine.codec.Encoder;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * The large groups of one cached partition. They are on disk already and may not fit in the heap, so the partition's
 * pages only point at them.
 */
public final class KeptGroups {
    private static final ThreadLocal<Current> CURRENT = ThreadLocal.withInitial(Current::new);

    private final List<LargeGroup> groups = new ArrayList<>();

    /** Serialization passes no context to the objects that it meets. */
    private static final class Current {
        @Nullable
        KeptGroups writing;

        @Nullable
        KeptGroups reading;
    }

    private static final class Pointer implements Serializable {
        private static final long serialVersionUID = 1;

        private final int index;

        Pointer(int index) {
            this.index = index;
        }

        private Object readResolve() {
            return requireNonNull(CURRENT.get().reading).get(index);
        }
    }

    public void write(Encoder encoder, ByteSink sink, @Nullable Object record) throws IOException {
        Current current = CURRENT.get();
        current.writing = this;
        try {
            encoder.write(sink, record);
        } finally {
            current.writing = null;
        }
    }

    /** Decodes a record that {@link #write} has encoded. */
    public @Nullable Object read(Callable<@Nullable Object> decoding) throws Exception {
        Current current = CURRENT.get();
        KeptGroups outer = current.reading;
        current.reading = this;
        try {
            return decoding.call();
        } finally {
            current.reading = outer;
        }
    }

    public synchronized boolean isEmpty() {
        return groups.isEmpty();
    }

    /** Null unless the group is on its way into the cache. */
    static @Nullable Object pointerTo(LargeGroup group) {
        KeptGroups kept = CURRENT.get().writing;
        return kept == null ? null : kept.add(group);
    }

    private synchronized Pointer add(LargeGroup group) {
        groups.add(group);
        return new Pointer(groups.size() - 1);
    }

    private synchronized LargeGroup get(int index) {
        return groups.get(index).unread();
    }
}
